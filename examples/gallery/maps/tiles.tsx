<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="tiles.png" width="128" height="32"/>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
</tileset>
