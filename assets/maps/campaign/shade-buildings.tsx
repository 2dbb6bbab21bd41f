<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="shade-buildings" tilewidth="320" tileheight="290" tilecount="7" columns="7">
 <tileoffset x="-110" y="50" />
 <image source="shade-buildings.png" width="2240" height="290" />
</tileset>
