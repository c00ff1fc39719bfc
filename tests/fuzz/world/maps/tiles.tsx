<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="3" objectalignment="bottomleft">
<tile id="0" type="plain"/>
<tile id="1"><properties><property name="terrain" value="water"/></properties></tile>
<tile id="2" type="NPC"><properties>
<property name="Character" value="Mage"/>
<property name="ebertan" type="bool" value="true"/>
</properties></tile>
</tileset>
