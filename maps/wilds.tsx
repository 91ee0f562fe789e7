<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="wilds" tilewidth="16" tileheight="16" tilecount="792" columns="24">
 <image source="wilds.png" width="384" height="528"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="height" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="78" duration="200"/>
   <frame tileid="90" duration="200"/>
   <frame tileid="96" duration="200"/>
   <frame tileid="108" duration="200"/>
  </animation>
 </tile>
 <tile id="79">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="79" duration="200"/>
   <frame tileid="91" duration="200"/>
   <frame tileid="97" duration="200"/>
   <frame tileid="109" duration="200"/>
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="80" duration="200"/>
   <frame tileid="92" duration="200"/>
   <frame tileid="98" duration="200"/>
   <frame tileid="110" duration="200"/>
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="81" duration="200"/>
   <frame tileid="93" duration="200"/>
   <frame tileid="99" duration="200"/>
   <frame tileid="111" duration="200"/>
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="82" duration="200"/>
   <frame tileid="94" duration="200"/>
   <frame tileid="100" duration="200"/>
   <frame tileid="112" duration="200"/>
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="83" duration="200"/>
   <frame tileid="95" duration="200"/>
   <frame tileid="101" duration="200"/>
   <frame tileid="113" duration="200"/>
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="102" duration="200"/>
   <frame tileid="114" duration="200"/>
   <frame tileid="120" duration="200"/>
   <frame tileid="132" duration="200"/>
  </animation>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="103" duration="200"/>
   <frame tileid="115" duration="200"/>
   <frame tileid="121" duration="200"/>
   <frame tileid="133" duration="200"/>
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="104" duration="200"/>
   <frame tileid="116" duration="200"/>
   <frame tileid="122" duration="200"/>
   <frame tileid="134" duration="200"/>
  </animation>
 </tile>
 <tile id="105">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="105" duration="200"/>
   <frame tileid="117" duration="200"/>
   <frame tileid="123" duration="200"/>
   <frame tileid="135" duration="200"/>
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="106" duration="200"/>
   <frame tileid="118" duration="200"/>
   <frame tileid="124" duration="200"/>
   <frame tileid="136" duration="200"/>
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="107" duration="200"/>
   <frame tileid="119" duration="200"/>
   <frame tileid="125" duration="200"/>
   <frame tileid="137" duration="200"/>
  </animation>
 </tile>
 <tile id="126">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="126" duration="200"/>
   <frame tileid="138" duration="200"/>
   <frame tileid="144" duration="200"/>
   <frame tileid="156" duration="200"/>
  </animation>
 </tile>
 <tile id="127">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="127" duration="200"/>
   <frame tileid="139" duration="200"/>
   <frame tileid="145" duration="200"/>
   <frame tileid="157" duration="200"/>
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="128" duration="200"/>
   <frame tileid="140" duration="200"/>
   <frame tileid="146" duration="200"/>
   <frame tileid="158" duration="200"/>
  </animation>
 </tile>
 <tile id="150">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="150" duration="600"/>
   <frame tileid="162" duration="600"/>
  </animation>
 </tile>
 <tile id="151">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="151" duration="600"/>
   <frame tileid="163" duration="600"/>
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="152" duration="600"/>
   <frame tileid="164" duration="600"/>
  </animation>
 </tile>
 <tile id="153">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="153" duration="600"/>
   <frame tileid="165" duration="600"/>
  </animation>
 </tile>
 <tile id="154">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="154" duration="600"/>
   <frame tileid="166" duration="600"/>
  </animation>
 </tile>
 <tile id="155">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="155" duration="600"/>
   <frame tileid="167" duration="600"/>
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="174" duration="600"/>
   <frame tileid="186" duration="600"/>
  </animation>
 </tile>
 <tile id="175">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="175" duration="600"/>
   <frame tileid="187" duration="600"/>
  </animation>
 </tile>
 <tile id="176">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="176" duration="600"/>
   <frame tileid="188" duration="600"/>
  </animation>
 </tile>
 <tile id="177">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="177" duration="600"/>
   <frame tileid="189" duration="600"/>
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="178" duration="600"/>
   <frame tileid="190" duration="600"/>
  </animation>
 </tile>
 <tile id="179">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="179" duration="600"/>
   <frame tileid="191" duration="600"/>
  </animation>
 </tile>
 <tile id="198">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="198" duration="600"/>
   <frame tileid="210" duration="600"/>
  </animation>
 </tile>
 <tile id="199">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="199" duration="600"/>
   <frame tileid="211" duration="600"/>
  </animation>
 </tile>
 <tile id="200">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="200" duration="600"/>
   <frame tileid="212" duration="600"/>
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="222" duration="380"/>
   <frame tileid="234" duration="380"/>
   <frame tileid="240" duration="380"/>
   <frame tileid="252" duration="380"/>
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="223" duration="380"/>
   <frame tileid="235" duration="380"/>
   <frame tileid="241" duration="380"/>
   <frame tileid="253" duration="380"/>
  </animation>
 </tile>
 <tile id="224">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="224" duration="380"/>
   <frame tileid="236" duration="380"/>
   <frame tileid="242" duration="380"/>
   <frame tileid="254" duration="380"/>
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="225" duration="380"/>
   <frame tileid="237" duration="380"/>
   <frame tileid="243" duration="380"/>
   <frame tileid="255" duration="380"/>
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="226" duration="380"/>
   <frame tileid="238" duration="380"/>
   <frame tileid="244" duration="380"/>
   <frame tileid="256" duration="380"/>
  </animation>
 </tile>
 <tile id="227">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="227" duration="380"/>
   <frame tileid="239" duration="380"/>
   <frame tileid="245" duration="380"/>
   <frame tileid="257" duration="380"/>
  </animation>
 </tile>
 <tile id="246">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="246" duration="380"/>
   <frame tileid="258" duration="380"/>
   <frame tileid="264" duration="380"/>
   <frame tileid="276" duration="380"/>
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="247" duration="380"/>
   <frame tileid="259" duration="380"/>
   <frame tileid="265" duration="380"/>
   <frame tileid="277" duration="380"/>
  </animation>
 </tile>
 <tile id="248">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="248" duration="380"/>
   <frame tileid="260" duration="380"/>
   <frame tileid="266" duration="380"/>
   <frame tileid="278" duration="380"/>
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="249" duration="380"/>
   <frame tileid="261" duration="380"/>
   <frame tileid="267" duration="380"/>
   <frame tileid="279" duration="380"/>
  </animation>
 </tile>
 <tile id="250">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="250" duration="380"/>
   <frame tileid="262" duration="380"/>
   <frame tileid="268" duration="380"/>
   <frame tileid="280" duration="380"/>
  </animation>
 </tile>
 <tile id="251">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="251" duration="380"/>
   <frame tileid="263" duration="380"/>
   <frame tileid="269" duration="380"/>
   <frame tileid="281" duration="380"/>
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="270" duration="380"/>
   <frame tileid="282" duration="380"/>
   <frame tileid="288" duration="380"/>
   <frame tileid="300" duration="380"/>
  </animation>
 </tile>
 <tile id="271">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="271" duration="380"/>
   <frame tileid="283" duration="380"/>
   <frame tileid="289" duration="380"/>
   <frame tileid="301" duration="380"/>
  </animation>
 </tile>
 <tile id="272">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="272" duration="380"/>
   <frame tileid="284" duration="380"/>
   <frame tileid="290" duration="380"/>
   <frame tileid="302" duration="380"/>
  </animation>
 </tile>
 <tile id="294">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="294" duration="700"/>
   <frame tileid="306" duration="700"/>
  </animation>
 </tile>
 <tile id="295">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="295" duration="700"/>
   <frame tileid="307" duration="700"/>
  </animation>
 </tile>
 <tile id="296">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="296" duration="700"/>
   <frame tileid="308" duration="700"/>
  </animation>
 </tile>
 <tile id="297">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="297" duration="700"/>
   <frame tileid="309" duration="700"/>
  </animation>
 </tile>
 <tile id="298">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="298" duration="700"/>
   <frame tileid="310" duration="700"/>
  </animation>
 </tile>
 <tile id="299">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="299" duration="700"/>
   <frame tileid="311" duration="700"/>
  </animation>
 </tile>
 <tile id="312">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="312" duration="110"/>
   <frame tileid="314" duration="110"/>
   <frame tileid="316" duration="110"/>
   <frame tileid="324" duration="110"/>
  </animation>
 </tile>
 <tile id="313">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="313" duration="110"/>
   <frame tileid="315" duration="110"/>
   <frame tileid="317" duration="110"/>
   <frame tileid="325" duration="110"/>
  </animation>
 </tile>
 <tile id="318">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="318" duration="700"/>
   <frame tileid="330" duration="700"/>
  </animation>
 </tile>
 <tile id="319">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="319" duration="700"/>
   <frame tileid="331" duration="700"/>
  </animation>
 </tile>
 <tile id="320">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="320" duration="700"/>
   <frame tileid="332" duration="700"/>
  </animation>
 </tile>
 <tile id="321">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="321" duration="700"/>
   <frame tileid="333" duration="700"/>
  </animation>
 </tile>
 <tile id="322">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="322" duration="700"/>
   <frame tileid="334" duration="700"/>
  </animation>
 </tile>
 <tile id="323">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="323" duration="700"/>
   <frame tileid="335" duration="700"/>
  </animation>
 </tile>
 <tile id="326">
  <properties>
   <property name="bridge" type="bool" value="true"/>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="bridge" type="bool" value="true"/>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="bridge" type="bool" value="true"/>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="bridge" type="bool" value="true"/>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="336" duration="110"/>
   <frame tileid="338" duration="110"/>
   <frame tileid="340" duration="110"/>
   <frame tileid="348" duration="110"/>
  </animation>
 </tile>
 <tile id="337">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="337" duration="110"/>
   <frame tileid="339" duration="110"/>
   <frame tileid="341" duration="110"/>
   <frame tileid="349" duration="110"/>
  </animation>
 </tile>
 <tile id="342">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="342" duration="700"/>
   <frame tileid="354" duration="700"/>
  </animation>
 </tile>
 <tile id="343">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="343" duration="700"/>
   <frame tileid="355" duration="700"/>
  </animation>
 </tile>
 <tile id="344">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
  <animation>
   <frame tileid="344" duration="700"/>
   <frame tileid="356" duration="700"/>
  </animation>
 </tile>
 <tile id="350">
  <properties>
   <property name="bridge" type="bool" value="true"/>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="bridge" type="bool" value="true"/>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="bridge" type="bool" value="true"/>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="bridge" type="bool" value="true"/>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="360" duration="110"/>
   <frame tileid="362" duration="110"/>
   <frame tileid="364" duration="110"/>
   <frame tileid="372" duration="110"/>
  </animation>
 </tile>
 <tile id="361">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="361" duration="110"/>
   <frame tileid="363" duration="110"/>
   <frame tileid="365" duration="110"/>
   <frame tileid="373" duration="110"/>
  </animation>
 </tile>
 <tile id="367">
  <properties>
   <property name="ramp" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="ramp" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="bridge" type="bool" value="true"/>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="bridge" type="bool" value="true"/>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="bridge" type="bool" value="true"/>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="bridge" type="bool" value="true"/>
   <property name="height" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="384" duration="110"/>
   <frame tileid="386" duration="110"/>
   <frame tileid="388" duration="110"/>
   <frame tileid="396" duration="110"/>
  </animation>
 </tile>
 <tile id="385">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="385" duration="110"/>
   <frame tileid="387" duration="110"/>
   <frame tileid="389" duration="110"/>
   <frame tileid="397" duration="110"/>
  </animation>
 </tile>
 <tile id="390">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="ramp" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="ramp" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="408" duration="110"/>
   <frame tileid="410" duration="110"/>
   <frame tileid="412" duration="110"/>
   <frame tileid="420" duration="110"/>
  </animation>
 </tile>
 <tile id="409">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="409" duration="110"/>
   <frame tileid="411" duration="110"/>
   <frame tileid="413" duration="110"/>
   <frame tileid="421" duration="110"/>
  </animation>
 </tile>
 <tile id="414">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="ramp" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="ramp" type="bool" value="true"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="warp_style" value="door"/>
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="432" duration="110"/>
   <frame tileid="434" duration="110"/>
   <frame tileid="436" duration="110"/>
   <frame tileid="444" duration="110"/>
  </animation>
 </tile>
 <tile id="433">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="433" duration="110"/>
   <frame tileid="435" duration="110"/>
   <frame tileid="437" duration="110"/>
   <frame tileid="445" duration="110"/>
  </animation>
 </tile>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="170"/>
   <frame tileid="456" duration="170"/>
   <frame tileid="515" duration="170"/>
   <frame tileid="557" duration="170"/>
   <frame tileid="568" duration="170"/>
   <frame tileid="576" duration="170"/>
   <frame tileid="634" duration="170"/>
   <frame tileid="677" duration="170"/>
  </animation>
 </tile>
 <tile id="439">
  <animation>
   <frame tileid="439" duration="170"/>
   <frame tileid="457" duration="170"/>
   <frame tileid="516" duration="170"/>
   <frame tileid="558" duration="170"/>
   <frame tileid="569" duration="170"/>
   <frame tileid="577" duration="170"/>
   <frame tileid="635" duration="170"/>
   <frame tileid="678" duration="170"/>
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="170"/>
   <frame tileid="458" duration="170"/>
   <frame tileid="517" duration="170"/>
   <frame tileid="559" duration="170"/>
   <frame tileid="570" duration="170"/>
   <frame tileid="578" duration="170"/>
   <frame tileid="636" duration="170"/>
   <frame tileid="679" duration="170"/>
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="170"/>
   <frame tileid="459" duration="170"/>
   <frame tileid="518" duration="170"/>
   <frame tileid="560" duration="170"/>
   <frame tileid="571" duration="170"/>
   <frame tileid="579" duration="170"/>
   <frame tileid="637" duration="170"/>
   <frame tileid="680" duration="170"/>
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="170"/>
   <frame tileid="460" duration="170"/>
   <frame tileid="519" duration="170"/>
   <frame tileid="561" duration="170"/>
   <frame tileid="572" duration="170"/>
   <frame tileid="580" duration="170"/>
   <frame tileid="638" duration="170"/>
   <frame tileid="681" duration="170"/>
  </animation>
 </tile>
 <tile id="443">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="warp_style" value="door"/>
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="462">
  <animation>
   <frame tileid="462" duration="170"/>
   <frame tileid="480" duration="170"/>
   <frame tileid="539" duration="170"/>
   <frame tileid="581" duration="170"/>
   <frame tileid="592" duration="170"/>
   <frame tileid="600" duration="170"/>
   <frame tileid="658" duration="170"/>
   <frame tileid="701" duration="170"/>
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="170"/>
   <frame tileid="481" duration="170"/>
   <frame tileid="540" duration="170"/>
   <frame tileid="582" duration="170"/>
   <frame tileid="593" duration="170"/>
   <frame tileid="601" duration="170"/>
   <frame tileid="659" duration="170"/>
   <frame tileid="702" duration="170"/>
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="170"/>
   <frame tileid="482" duration="170"/>
   <frame tileid="541" duration="170"/>
   <frame tileid="583" duration="170"/>
   <frame tileid="594" duration="170"/>
   <frame tileid="602" duration="170"/>
   <frame tileid="660" duration="170"/>
   <frame tileid="703" duration="170"/>
  </animation>
 </tile>
 <tile id="465">
  <animation>
   <frame tileid="465" duration="170"/>
   <frame tileid="483" duration="170"/>
   <frame tileid="542" duration="170"/>
   <frame tileid="584" duration="170"/>
   <frame tileid="595" duration="170"/>
   <frame tileid="603" duration="170"/>
   <frame tileid="661" duration="170"/>
   <frame tileid="704" duration="170"/>
  </animation>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="170"/>
   <frame tileid="484" duration="170"/>
   <frame tileid="543" duration="170"/>
   <frame tileid="585" duration="170"/>
   <frame tileid="596" duration="170"/>
   <frame tileid="604" duration="170"/>
   <frame tileid="662" duration="170"/>
   <frame tileid="705" duration="170"/>
  </animation>
 </tile>
 <tile id="470">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="486">
  <animation>
   <frame tileid="486" duration="170"/>
   <frame tileid="504" duration="170"/>
   <frame tileid="563" duration="170"/>
   <frame tileid="605" duration="170"/>
   <frame tileid="616" duration="170"/>
   <frame tileid="624" duration="170"/>
   <frame tileid="682" duration="170"/>
   <frame tileid="725" duration="170"/>
  </animation>
 </tile>
 <tile id="487">
  <animation>
   <frame tileid="487" duration="170"/>
   <frame tileid="505" duration="170"/>
   <frame tileid="564" duration="170"/>
   <frame tileid="606" duration="170"/>
   <frame tileid="617" duration="170"/>
   <frame tileid="625" duration="170"/>
   <frame tileid="683" duration="170"/>
   <frame tileid="726" duration="170"/>
  </animation>
 </tile>
 <tile id="488">
  <animation>
   <frame tileid="488" duration="170"/>
   <frame tileid="506" duration="170"/>
   <frame tileid="565" duration="170"/>
   <frame tileid="607" duration="170"/>
   <frame tileid="618" duration="170"/>
   <frame tileid="626" duration="170"/>
   <frame tileid="684" duration="170"/>
   <frame tileid="727" duration="170"/>
  </animation>
 </tile>
 <tile id="489">
  <animation>
   <frame tileid="489" duration="170"/>
   <frame tileid="507" duration="170"/>
   <frame tileid="566" duration="170"/>
   <frame tileid="608" duration="170"/>
   <frame tileid="619" duration="170"/>
   <frame tileid="627" duration="170"/>
   <frame tileid="685" duration="170"/>
   <frame tileid="728" duration="170"/>
  </animation>
 </tile>
 <tile id="490">
  <animation>
   <frame tileid="490" duration="170"/>
   <frame tileid="508" duration="170"/>
   <frame tileid="567" duration="170"/>
   <frame tileid="609" duration="170"/>
   <frame tileid="620" duration="170"/>
   <frame tileid="628" duration="170"/>
   <frame tileid="686" duration="170"/>
   <frame tileid="729" duration="170"/>
  </animation>
 </tile>
 <tile id="491">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="510">
  <animation>
   <frame tileid="510" duration="170"/>
   <frame tileid="528" duration="170"/>
   <frame tileid="587" duration="170"/>
   <frame tileid="629" duration="170"/>
   <frame tileid="640" duration="170"/>
   <frame tileid="648" duration="170"/>
   <frame tileid="706" duration="170"/>
   <frame tileid="749" duration="170"/>
  </animation>
 </tile>
 <tile id="511">
  <animation>
   <frame tileid="511" duration="170"/>
   <frame tileid="529" duration="170"/>
   <frame tileid="588" duration="170"/>
   <frame tileid="630" duration="170"/>
   <frame tileid="641" duration="170"/>
   <frame tileid="649" duration="170"/>
   <frame tileid="707" duration="170"/>
   <frame tileid="750" duration="170"/>
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="170"/>
   <frame tileid="530" duration="170"/>
   <frame tileid="589" duration="170"/>
   <frame tileid="631" duration="170"/>
   <frame tileid="642" duration="170"/>
   <frame tileid="650" duration="170"/>
   <frame tileid="708" duration="170"/>
   <frame tileid="751" duration="170"/>
  </animation>
 </tile>
 <tile id="513">
  <animation>
   <frame tileid="513" duration="170"/>
   <frame tileid="531" duration="170"/>
   <frame tileid="590" duration="170"/>
   <frame tileid="632" duration="170"/>
   <frame tileid="643" duration="170"/>
   <frame tileid="651" duration="170"/>
   <frame tileid="709" duration="170"/>
   <frame tileid="752" duration="170"/>
  </animation>
 </tile>
 <tile id="514">
  <animation>
   <frame tileid="514" duration="170"/>
   <frame tileid="532" duration="170"/>
   <frame tileid="591" duration="170"/>
   <frame tileid="633" duration="170"/>
   <frame tileid="644" duration="170"/>
   <frame tileid="652" duration="170"/>
   <frame tileid="710" duration="170"/>
   <frame tileid="753" duration="170"/>
  </animation>
 </tile>
 <tile id="524">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="534">
  <animation>
   <frame tileid="534" duration="170"/>
   <frame tileid="552" duration="170"/>
   <frame tileid="611" duration="170"/>
   <frame tileid="653" duration="170"/>
   <frame tileid="664" duration="170"/>
   <frame tileid="672" duration="170"/>
   <frame tileid="730" duration="170"/>
   <frame tileid="773" duration="170"/>
  </animation>
 </tile>
 <tile id="535">
  <animation>
   <frame tileid="535" duration="170"/>
   <frame tileid="553" duration="170"/>
   <frame tileid="612" duration="170"/>
   <frame tileid="654" duration="170"/>
   <frame tileid="665" duration="170"/>
   <frame tileid="673" duration="170"/>
   <frame tileid="731" duration="170"/>
   <frame tileid="774" duration="170"/>
  </animation>
 </tile>
 <tile id="536">
  <animation>
   <frame tileid="536" duration="170"/>
   <frame tileid="554" duration="170"/>
   <frame tileid="613" duration="170"/>
   <frame tileid="655" duration="170"/>
   <frame tileid="666" duration="170"/>
   <frame tileid="674" duration="170"/>
   <frame tileid="732" duration="170"/>
   <frame tileid="775" duration="170"/>
  </animation>
 </tile>
 <tile id="537">
  <animation>
   <frame tileid="537" duration="170"/>
   <frame tileid="555" duration="170"/>
   <frame tileid="614" duration="170"/>
   <frame tileid="656" duration="170"/>
   <frame tileid="667" duration="170"/>
   <frame tileid="675" duration="170"/>
   <frame tileid="733" duration="170"/>
   <frame tileid="776" duration="170"/>
  </animation>
 </tile>
 <tile id="538">
  <animation>
   <frame tileid="538" duration="170"/>
   <frame tileid="556" duration="170"/>
   <frame tileid="615" duration="170"/>
   <frame tileid="657" duration="170"/>
   <frame tileid="668" duration="170"/>
   <frame tileid="676" duration="170"/>
   <frame tileid="734" duration="170"/>
   <frame tileid="777" duration="170"/>
  </animation>
 </tile>
 <tile id="544">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="warp_style" value="door"/>
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="720">
  <animation>
   <frame tileid="720" duration="150"/>
   <frame tileid="722" duration="150"/>
   <frame tileid="735" duration="150"/>
   <frame tileid="737" duration="150"/>
  </animation>
 </tile>
 <tile id="721">
  <animation>
   <frame tileid="721" duration="150"/>
   <frame tileid="723" duration="150"/>
   <frame tileid="736" duration="150"/>
   <frame tileid="738" duration="150"/>
  </animation>
 </tile>
 <tile id="744">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="744" duration="150"/>
   <frame tileid="746" duration="150"/>
   <frame tileid="759" duration="150"/>
   <frame tileid="761" duration="150"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="cliff face" type="corner" tile="25">
   <wangcolor name="cliff face" color="#a8703f" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="3" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="5" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="24" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="26" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="29" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="52" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="75" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,0,0,1,0,1"/>
  </wangset>
  <wangset name="cliff top" type="corner" tile="31">
   <wangcolor name="cliff top" color="#73bb5a" tile="-1" probability="1"/>
   <wangtile tileid="6" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="9" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="11" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="56" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="crag face" type="corner" tile="37">
   <wangcolor name="crag face" color="#7d819c" tile="-1" probability="1"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="14" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="16" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="17" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="41" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="60" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="61" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="62" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="84" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="85" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="crag top" type="corner" tile="43">
   <wangcolor name="crag top" color="#2f7550" tile="-1" probability="1"/>
   <wangtile tileid="18" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="stream" type="corner" tile="103">
   <wangcolor name="stream" color="#4aa3d4" tile="-1" probability="1"/>
   <wangtile tileid="78" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="79" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="80" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="81" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="83" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="104" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="105" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="126" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="127" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="128" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="pond" type="corner" tile="175">
   <wangcolor name="pond" color="#3479b8" tile="-1" probability="1"/>
   <wangtile tileid="150" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="151" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="152" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="153" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="154" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="155" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="174" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="176" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="177" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="179" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="198" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="199" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="200" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="lush grass" type="corner" tile="193">
   <wangcolor name="lush grass" color="#4c9a50" tile="-1" probability="1"/>
   <wangtile tileid="168" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="169" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="170" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="171" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="172" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="173" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="192" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="193" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="194" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="195" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="196" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="197" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="216" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="217" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="218" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="219" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="220" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="221" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="sunny grass" type="corner" tile="205">
   <wangcolor name="sunny grass" color="#a9d970" tile="-1" probability="1"/>
   <wangtile tileid="180" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="181" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="182" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="183" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="184" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="185" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="204" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="205" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="206" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="207" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="208" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="209" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="228" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="229" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="230" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="231" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="232" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="233" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="wheat" type="corner" tile="247">
   <wangcolor name="wheat" color="#f9cf55" tile="-1" probability="1"/>
   <wangtile tileid="222" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="223" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="224" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="225" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="226" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="227" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="246" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="247" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="248" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="249" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="250" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="251" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="270" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="271" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="272" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="tall grass" type="corner" tile="319">
   <wangcolor name="tall grass" color="#2f7550" tile="-1" probability="1"/>
   <wangtile tileid="294" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="295" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="296" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="297" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="298" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="299" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="318" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="319" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="320" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="321" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="322" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="323" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="342" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="343" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="344" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
 </wangsets>
</tileset>
