<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="forge-buildings" tilewidth="320" tileheight="290" tilecount="4" columns="4">
 <tileoffset x="-110" y="50" />
 <image source="forge-buildings.png" width="1280" height="290" />
</tileset>
