<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="storm-buildings" tilewidth="320" tileheight="290" tilecount="6" columns="6">
 <tileoffset x="-110" y="50" />
 <image source="storm-buildings.png" width="1920" height="290" />
</tileset>
