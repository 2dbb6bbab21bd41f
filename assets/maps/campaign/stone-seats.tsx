<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="stone-seats" tilewidth="520" tileheight="500" tilecount="1" columns="1">
 <tileoffset x="-200" y="120" />
 <image source="stone-seats.png" width="520" height="500" />
</tileset>
