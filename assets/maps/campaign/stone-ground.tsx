<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="stone-ground" tilewidth="40" tileheight="40" tilecount="3200" columns="80">
 <image source="stone-ground.jpg" width="3200" height="1600" />
</tileset>
