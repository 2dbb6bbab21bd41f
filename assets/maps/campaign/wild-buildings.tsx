<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="wild-buildings" tilewidth="320" tileheight="290" tilecount="5" columns="5">
 <tileoffset x="-110" y="50" />
 <image source="wild-buildings.png" width="1600" height="290" />
</tileset>
