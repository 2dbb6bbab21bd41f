<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="motion-small" tilewidth="80" tileheight="80" tilecount="112" columns="16">
 <tileoffset x="-20" y="20" />
 <image source="motion-small.png" width="1280" height="560" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="170" />
   <frame tileid="1" duration="170" />
   <frame tileid="2" duration="170" />
   <frame tileid="3" duration="170" />
   <frame tileid="4" duration="170" />
   <frame tileid="5" duration="170" />
   <frame tileid="6" duration="170" />
   <frame tileid="7" duration="170" />
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
   <frame tileid="10" duration="170" />
   <frame tileid="11" duration="170" />
   <frame tileid="12" duration="170" />
   <frame tileid="13" duration="170" />
   <frame tileid="14" duration="170" />
   <frame tileid="15" duration="170" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="170" />
   <frame tileid="5" duration="170" />
   <frame tileid="6" duration="170" />
   <frame tileid="7" duration="170" />
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
   <frame tileid="10" duration="170" />
   <frame tileid="11" duration="170" />
   <frame tileid="12" duration="170" />
   <frame tileid="13" duration="170" />
   <frame tileid="14" duration="170" />
   <frame tileid="15" duration="170" />
   <frame tileid="0" duration="170" />
   <frame tileid="1" duration="170" />
   <frame tileid="2" duration="170" />
   <frame tileid="3" duration="170" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
   <frame tileid="10" duration="170" />
   <frame tileid="11" duration="170" />
   <frame tileid="12" duration="170" />
   <frame tileid="13" duration="170" />
   <frame tileid="14" duration="170" />
   <frame tileid="15" duration="170" />
   <frame tileid="0" duration="170" />
   <frame tileid="1" duration="170" />
   <frame tileid="2" duration="170" />
   <frame tileid="3" duration="170" />
   <frame tileid="4" duration="170" />
   <frame tileid="5" duration="170" />
   <frame tileid="6" duration="170" />
   <frame tileid="7" duration="170" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="170" />
   <frame tileid="13" duration="170" />
   <frame tileid="14" duration="170" />
   <frame tileid="15" duration="170" />
   <frame tileid="0" duration="170" />
   <frame tileid="1" duration="170" />
   <frame tileid="2" duration="170" />
   <frame tileid="3" duration="170" />
   <frame tileid="4" duration="170" />
   <frame tileid="5" duration="170" />
   <frame tileid="6" duration="170" />
   <frame tileid="7" duration="170" />
   <frame tileid="8" duration="170" />
   <frame tileid="9" duration="170" />
   <frame tileid="10" duration="170" />
   <frame tileid="11" duration="170" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="150" />
   <frame tileid="17" duration="150" />
   <frame tileid="18" duration="150" />
   <frame tileid="19" duration="150" />
   <frame tileid="20" duration="150" />
   <frame tileid="21" duration="150" />
   <frame tileid="22" duration="150" />
   <frame tileid="23" duration="150" />
   <frame tileid="24" duration="150" />
   <frame tileid="25" duration="150" />
   <frame tileid="26" duration="150" />
   <frame tileid="27" duration="150" />
   <frame tileid="28" duration="150" />
   <frame tileid="29" duration="150" />
   <frame tileid="30" duration="150" />
   <frame tileid="31" duration="150" />
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="150" />
   <frame tileid="21" duration="150" />
   <frame tileid="22" duration="150" />
   <frame tileid="23" duration="150" />
   <frame tileid="24" duration="150" />
   <frame tileid="25" duration="150" />
   <frame tileid="26" duration="150" />
   <frame tileid="27" duration="150" />
   <frame tileid="28" duration="150" />
   <frame tileid="29" duration="150" />
   <frame tileid="30" duration="150" />
   <frame tileid="31" duration="150" />
   <frame tileid="16" duration="150" />
   <frame tileid="17" duration="150" />
   <frame tileid="18" duration="150" />
   <frame tileid="19" duration="150" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="150" />
   <frame tileid="25" duration="150" />
   <frame tileid="26" duration="150" />
   <frame tileid="27" duration="150" />
   <frame tileid="28" duration="150" />
   <frame tileid="29" duration="150" />
   <frame tileid="30" duration="150" />
   <frame tileid="31" duration="150" />
   <frame tileid="16" duration="150" />
   <frame tileid="17" duration="150" />
   <frame tileid="18" duration="150" />
   <frame tileid="19" duration="150" />
   <frame tileid="20" duration="150" />
   <frame tileid="21" duration="150" />
   <frame tileid="22" duration="150" />
   <frame tileid="23" duration="150" />
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="150" />
   <frame tileid="29" duration="150" />
   <frame tileid="30" duration="150" />
   <frame tileid="31" duration="150" />
   <frame tileid="16" duration="150" />
   <frame tileid="17" duration="150" />
   <frame tileid="18" duration="150" />
   <frame tileid="19" duration="150" />
   <frame tileid="20" duration="150" />
   <frame tileid="21" duration="150" />
   <frame tileid="22" duration="150" />
   <frame tileid="23" duration="150" />
   <frame tileid="24" duration="150" />
   <frame tileid="25" duration="150" />
   <frame tileid="26" duration="150" />
   <frame tileid="27" duration="150" />
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="90" />
   <frame tileid="33" duration="90" />
   <frame tileid="34" duration="90" />
   <frame tileid="35" duration="90" />
   <frame tileid="36" duration="90" />
   <frame tileid="37" duration="90" />
   <frame tileid="38" duration="90" />
   <frame tileid="39" duration="90" />
   <frame tileid="40" duration="90" />
   <frame tileid="41" duration="90" />
   <frame tileid="42" duration="90" />
   <frame tileid="43" duration="90" />
   <frame tileid="44" duration="90" />
   <frame tileid="45" duration="90" />
   <frame tileid="46" duration="90" />
   <frame tileid="47" duration="90" />
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="90" />
   <frame tileid="37" duration="90" />
   <frame tileid="38" duration="90" />
   <frame tileid="39" duration="90" />
   <frame tileid="40" duration="90" />
   <frame tileid="41" duration="90" />
   <frame tileid="42" duration="90" />
   <frame tileid="43" duration="90" />
   <frame tileid="44" duration="90" />
   <frame tileid="45" duration="90" />
   <frame tileid="46" duration="90" />
   <frame tileid="47" duration="90" />
   <frame tileid="32" duration="90" />
   <frame tileid="33" duration="90" />
   <frame tileid="34" duration="90" />
   <frame tileid="35" duration="90" />
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="90" />
   <frame tileid="41" duration="90" />
   <frame tileid="42" duration="90" />
   <frame tileid="43" duration="90" />
   <frame tileid="44" duration="90" />
   <frame tileid="45" duration="90" />
   <frame tileid="46" duration="90" />
   <frame tileid="47" duration="90" />
   <frame tileid="32" duration="90" />
   <frame tileid="33" duration="90" />
   <frame tileid="34" duration="90" />
   <frame tileid="35" duration="90" />
   <frame tileid="36" duration="90" />
   <frame tileid="37" duration="90" />
   <frame tileid="38" duration="90" />
   <frame tileid="39" duration="90" />
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="90" />
   <frame tileid="45" duration="90" />
   <frame tileid="46" duration="90" />
   <frame tileid="47" duration="90" />
   <frame tileid="32" duration="90" />
   <frame tileid="33" duration="90" />
   <frame tileid="34" duration="90" />
   <frame tileid="35" duration="90" />
   <frame tileid="36" duration="90" />
   <frame tileid="37" duration="90" />
   <frame tileid="38" duration="90" />
   <frame tileid="39" duration="90" />
   <frame tileid="40" duration="90" />
   <frame tileid="41" duration="90" />
   <frame tileid="42" duration="90" />
   <frame tileid="43" duration="90" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="90" />
   <frame tileid="49" duration="90" />
   <frame tileid="50" duration="90" />
   <frame tileid="51" duration="90" />
   <frame tileid="52" duration="90" />
   <frame tileid="53" duration="90" />
   <frame tileid="54" duration="90" />
   <frame tileid="55" duration="90" />
   <frame tileid="56" duration="90" />
   <frame tileid="57" duration="90" />
   <frame tileid="58" duration="90" />
   <frame tileid="59" duration="90" />
   <frame tileid="60" duration="90" />
   <frame tileid="61" duration="90" />
   <frame tileid="62" duration="90" />
   <frame tileid="63" duration="90" />
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="90" />
   <frame tileid="53" duration="90" />
   <frame tileid="54" duration="90" />
   <frame tileid="55" duration="90" />
   <frame tileid="56" duration="90" />
   <frame tileid="57" duration="90" />
   <frame tileid="58" duration="90" />
   <frame tileid="59" duration="90" />
   <frame tileid="60" duration="90" />
   <frame tileid="61" duration="90" />
   <frame tileid="62" duration="90" />
   <frame tileid="63" duration="90" />
   <frame tileid="48" duration="90" />
   <frame tileid="49" duration="90" />
   <frame tileid="50" duration="90" />
   <frame tileid="51" duration="90" />
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="90" />
   <frame tileid="57" duration="90" />
   <frame tileid="58" duration="90" />
   <frame tileid="59" duration="90" />
   <frame tileid="60" duration="90" />
   <frame tileid="61" duration="90" />
   <frame tileid="62" duration="90" />
   <frame tileid="63" duration="90" />
   <frame tileid="48" duration="90" />
   <frame tileid="49" duration="90" />
   <frame tileid="50" duration="90" />
   <frame tileid="51" duration="90" />
   <frame tileid="52" duration="90" />
   <frame tileid="53" duration="90" />
   <frame tileid="54" duration="90" />
   <frame tileid="55" duration="90" />
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="90" />
   <frame tileid="61" duration="90" />
   <frame tileid="62" duration="90" />
   <frame tileid="63" duration="90" />
   <frame tileid="48" duration="90" />
   <frame tileid="49" duration="90" />
   <frame tileid="50" duration="90" />
   <frame tileid="51" duration="90" />
   <frame tileid="52" duration="90" />
   <frame tileid="53" duration="90" />
   <frame tileid="54" duration="90" />
   <frame tileid="55" duration="90" />
   <frame tileid="56" duration="90" />
   <frame tileid="57" duration="90" />
   <frame tileid="58" duration="90" />
   <frame tileid="59" duration="90" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="130" />
   <frame tileid="65" duration="130" />
   <frame tileid="66" duration="130" />
   <frame tileid="67" duration="130" />
   <frame tileid="68" duration="130" />
   <frame tileid="69" duration="130" />
   <frame tileid="70" duration="130" />
   <frame tileid="71" duration="130" />
   <frame tileid="72" duration="130" />
   <frame tileid="73" duration="130" />
   <frame tileid="74" duration="130" />
   <frame tileid="75" duration="130" />
   <frame tileid="76" duration="130" />
   <frame tileid="77" duration="130" />
   <frame tileid="78" duration="130" />
   <frame tileid="79" duration="130" />
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="130" />
   <frame tileid="69" duration="130" />
   <frame tileid="70" duration="130" />
   <frame tileid="71" duration="130" />
   <frame tileid="72" duration="130" />
   <frame tileid="73" duration="130" />
   <frame tileid="74" duration="130" />
   <frame tileid="75" duration="130" />
   <frame tileid="76" duration="130" />
   <frame tileid="77" duration="130" />
   <frame tileid="78" duration="130" />
   <frame tileid="79" duration="130" />
   <frame tileid="64" duration="130" />
   <frame tileid="65" duration="130" />
   <frame tileid="66" duration="130" />
   <frame tileid="67" duration="130" />
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="130" />
   <frame tileid="73" duration="130" />
   <frame tileid="74" duration="130" />
   <frame tileid="75" duration="130" />
   <frame tileid="76" duration="130" />
   <frame tileid="77" duration="130" />
   <frame tileid="78" duration="130" />
   <frame tileid="79" duration="130" />
   <frame tileid="64" duration="130" />
   <frame tileid="65" duration="130" />
   <frame tileid="66" duration="130" />
   <frame tileid="67" duration="130" />
   <frame tileid="68" duration="130" />
   <frame tileid="69" duration="130" />
   <frame tileid="70" duration="130" />
   <frame tileid="71" duration="130" />
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="130" />
   <frame tileid="77" duration="130" />
   <frame tileid="78" duration="130" />
   <frame tileid="79" duration="130" />
   <frame tileid="64" duration="130" />
   <frame tileid="65" duration="130" />
   <frame tileid="66" duration="130" />
   <frame tileid="67" duration="130" />
   <frame tileid="68" duration="130" />
   <frame tileid="69" duration="130" />
   <frame tileid="70" duration="130" />
   <frame tileid="71" duration="130" />
   <frame tileid="72" duration="130" />
   <frame tileid="73" duration="130" />
   <frame tileid="74" duration="130" />
   <frame tileid="75" duration="130" />
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="130" />
   <frame tileid="81" duration="130" />
   <frame tileid="82" duration="130" />
   <frame tileid="83" duration="130" />
   <frame tileid="84" duration="130" />
   <frame tileid="85" duration="130" />
   <frame tileid="86" duration="130" />
   <frame tileid="87" duration="130" />
   <frame tileid="88" duration="130" />
   <frame tileid="89" duration="130" />
   <frame tileid="90" duration="130" />
   <frame tileid="91" duration="130" />
   <frame tileid="92" duration="130" />
   <frame tileid="93" duration="130" />
   <frame tileid="94" duration="130" />
   <frame tileid="95" duration="130" />
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="130" />
   <frame tileid="85" duration="130" />
   <frame tileid="86" duration="130" />
   <frame tileid="87" duration="130" />
   <frame tileid="88" duration="130" />
   <frame tileid="89" duration="130" />
   <frame tileid="90" duration="130" />
   <frame tileid="91" duration="130" />
   <frame tileid="92" duration="130" />
   <frame tileid="93" duration="130" />
   <frame tileid="94" duration="130" />
   <frame tileid="95" duration="130" />
   <frame tileid="80" duration="130" />
   <frame tileid="81" duration="130" />
   <frame tileid="82" duration="130" />
   <frame tileid="83" duration="130" />
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="130" />
   <frame tileid="89" duration="130" />
   <frame tileid="90" duration="130" />
   <frame tileid="91" duration="130" />
   <frame tileid="92" duration="130" />
   <frame tileid="93" duration="130" />
   <frame tileid="94" duration="130" />
   <frame tileid="95" duration="130" />
   <frame tileid="80" duration="130" />
   <frame tileid="81" duration="130" />
   <frame tileid="82" duration="130" />
   <frame tileid="83" duration="130" />
   <frame tileid="84" duration="130" />
   <frame tileid="85" duration="130" />
   <frame tileid="86" duration="130" />
   <frame tileid="87" duration="130" />
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="130" />
   <frame tileid="93" duration="130" />
   <frame tileid="94" duration="130" />
   <frame tileid="95" duration="130" />
   <frame tileid="80" duration="130" />
   <frame tileid="81" duration="130" />
   <frame tileid="82" duration="130" />
   <frame tileid="83" duration="130" />
   <frame tileid="84" duration="130" />
   <frame tileid="85" duration="130" />
   <frame tileid="86" duration="130" />
   <frame tileid="87" duration="130" />
   <frame tileid="88" duration="130" />
   <frame tileid="89" duration="130" />
   <frame tileid="90" duration="130" />
   <frame tileid="91" duration="130" />
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="130" />
   <frame tileid="97" duration="130" />
   <frame tileid="98" duration="130" />
   <frame tileid="99" duration="130" />
   <frame tileid="100" duration="130" />
   <frame tileid="101" duration="130" />
   <frame tileid="102" duration="130" />
   <frame tileid="103" duration="130" />
   <frame tileid="104" duration="130" />
   <frame tileid="105" duration="130" />
   <frame tileid="106" duration="130" />
   <frame tileid="107" duration="130" />
   <frame tileid="108" duration="130" />
   <frame tileid="109" duration="130" />
   <frame tileid="110" duration="130" />
   <frame tileid="111" duration="130" />
  </animation>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="130" />
   <frame tileid="101" duration="130" />
   <frame tileid="102" duration="130" />
   <frame tileid="103" duration="130" />
   <frame tileid="104" duration="130" />
   <frame tileid="105" duration="130" />
   <frame tileid="106" duration="130" />
   <frame tileid="107" duration="130" />
   <frame tileid="108" duration="130" />
   <frame tileid="109" duration="130" />
   <frame tileid="110" duration="130" />
   <frame tileid="111" duration="130" />
   <frame tileid="96" duration="130" />
   <frame tileid="97" duration="130" />
   <frame tileid="98" duration="130" />
   <frame tileid="99" duration="130" />
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="130" />
   <frame tileid="105" duration="130" />
   <frame tileid="106" duration="130" />
   <frame tileid="107" duration="130" />
   <frame tileid="108" duration="130" />
   <frame tileid="109" duration="130" />
   <frame tileid="110" duration="130" />
   <frame tileid="111" duration="130" />
   <frame tileid="96" duration="130" />
   <frame tileid="97" duration="130" />
   <frame tileid="98" duration="130" />
   <frame tileid="99" duration="130" />
   <frame tileid="100" duration="130" />
   <frame tileid="101" duration="130" />
   <frame tileid="102" duration="130" />
   <frame tileid="103" duration="130" />
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="130" />
   <frame tileid="109" duration="130" />
   <frame tileid="110" duration="130" />
   <frame tileid="111" duration="130" />
   <frame tileid="96" duration="130" />
   <frame tileid="97" duration="130" />
   <frame tileid="98" duration="130" />
   <frame tileid="99" duration="130" />
   <frame tileid="100" duration="130" />
   <frame tileid="101" duration="130" />
   <frame tileid="102" duration="130" />
   <frame tileid="103" duration="130" />
   <frame tileid="104" duration="130" />
   <frame tileid="105" duration="130" />
   <frame tileid="106" duration="130" />
   <frame tileid="107" duration="130" />
  </animation>
 </tile>
</tileset>
