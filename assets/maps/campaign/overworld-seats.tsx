<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="overworld-seats" tilewidth="286" tileheight="275" tilecount="16" columns="8">
 <tileoffset x="-101" y="57" />
 <image source="overworld-seats.png" width="2288" height="550" />
</tileset>
