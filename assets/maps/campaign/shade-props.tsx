<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="shade-props" tilewidth="144" tileheight="136" tilecount="24" columns="8">
 <tileoffset x="-36" y="12" />
 <image source="shade-props.png" width="1152" height="408" />
</tileset>
