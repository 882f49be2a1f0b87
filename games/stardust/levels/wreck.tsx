<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="wreck" tilewidth="16" tileheight="16" tilecount="20" columns="5">
 <image source="../art/wreck.png" width="80" height="64"/>
</tileset>
