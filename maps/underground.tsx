<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="underground" tilewidth="16" tileheight="16" tilecount="560" columns="16">
 <image source="underground.png" width="256" height="560"/>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="260"/>
   <frame tileid="67" duration="260"/>
   <frame tileid="68" duration="260"/>
   <frame tileid="69" duration="260"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="260"/>
   <frame tileid="71" duration="260"/>
   <frame tileid="72" duration="260"/>
   <frame tileid="73" duration="260"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="260"/>
   <frame tileid="75" duration="260"/>
   <frame tileid="76" duration="260"/>
   <frame tileid="77" duration="260"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="260"/>
   <frame tileid="79" duration="260"/>
   <frame tileid="80" duration="260"/>
   <frame tileid="81" duration="260"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="260"/>
   <frame tileid="83" duration="260"/>
   <frame tileid="84" duration="260"/>
   <frame tileid="85" duration="260"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="260"/>
   <frame tileid="87" duration="260"/>
   <frame tileid="88" duration="260"/>
   <frame tileid="89" duration="260"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="260"/>
   <frame tileid="91" duration="260"/>
   <frame tileid="92" duration="260"/>
   <frame tileid="93" duration="260"/>
  </animation>
 </tile>
 <tile id="94">
  <animation>
   <frame tileid="94" duration="260"/>
   <frame tileid="95" duration="260"/>
   <frame tileid="96" duration="260"/>
   <frame tileid="97" duration="260"/>
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="260"/>
   <frame tileid="99" duration="260"/>
   <frame tileid="100" duration="260"/>
   <frame tileid="101" duration="260"/>
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="260"/>
   <frame tileid="103" duration="260"/>
   <frame tileid="104" duration="260"/>
   <frame tileid="105" duration="260"/>
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="260"/>
   <frame tileid="107" duration="260"/>
   <frame tileid="108" duration="260"/>
   <frame tileid="109" duration="260"/>
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="110" duration="260"/>
   <frame tileid="111" duration="260"/>
   <frame tileid="112" duration="260"/>
   <frame tileid="113" duration="260"/>
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="260"/>
   <frame tileid="115" duration="260"/>
   <frame tileid="116" duration="260"/>
   <frame tileid="117" duration="260"/>
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="260"/>
   <frame tileid="119" duration="260"/>
   <frame tileid="120" duration="260"/>
   <frame tileid="121" duration="260"/>
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="260"/>
   <frame tileid="123" duration="260"/>
   <frame tileid="124" duration="260"/>
   <frame tileid="125" duration="260"/>
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="260"/>
   <frame tileid="127" duration="260"/>
   <frame tileid="128" duration="260"/>
   <frame tileid="129" duration="260"/>
  </animation>
 </tile>
 <tile id="130">
  <animation>
   <frame tileid="130" duration="260"/>
   <frame tileid="131" duration="260"/>
   <frame tileid="132" duration="260"/>
   <frame tileid="133" duration="260"/>
  </animation>
 </tile>
 <tile id="134">
  <animation>
   <frame tileid="134" duration="260"/>
   <frame tileid="135" duration="260"/>
   <frame tileid="136" duration="260"/>
   <frame tileid="137" duration="260"/>
  </animation>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="260"/>
   <frame tileid="139" duration="260"/>
   <frame tileid="140" duration="260"/>
   <frame tileid="141" duration="260"/>
  </animation>
 </tile>
 <tile id="142">
  <animation>
   <frame tileid="142" duration="260"/>
   <frame tileid="143" duration="260"/>
   <frame tileid="144" duration="260"/>
   <frame tileid="145" duration="260"/>
  </animation>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="260"/>
   <frame tileid="147" duration="260"/>
   <frame tileid="148" duration="260"/>
   <frame tileid="149" duration="260"/>
  </animation>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="260"/>
   <frame tileid="151" duration="260"/>
   <frame tileid="152" duration="260"/>
   <frame tileid="153" duration="260"/>
  </animation>
 </tile>
 <tile id="154">
  <animation>
   <frame tileid="154" duration="260"/>
   <frame tileid="155" duration="260"/>
   <frame tileid="156" duration="260"/>
   <frame tileid="157" duration="260"/>
  </animation>
 </tile>
 <tile id="158">
  <animation>
   <frame tileid="158" duration="260"/>
   <frame tileid="159" duration="260"/>
   <frame tileid="160" duration="260"/>
   <frame tileid="161" duration="260"/>
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="260"/>
   <frame tileid="163" duration="260"/>
   <frame tileid="164" duration="260"/>
   <frame tileid="165" duration="260"/>
  </animation>
 </tile>
 <tile id="166">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="166" duration="260"/>
   <frame tileid="167" duration="260"/>
   <frame tileid="168" duration="260"/>
   <frame tileid="169" duration="260"/>
  </animation>
 </tile>
 <tile id="170">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="170" duration="260"/>
   <frame tileid="171" duration="260"/>
   <frame tileid="172" duration="260"/>
   <frame tileid="173" duration="260"/>
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="174" duration="260"/>
   <frame tileid="175" duration="260"/>
   <frame tileid="176" duration="260"/>
   <frame tileid="177" duration="260"/>
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="178" duration="260"/>
   <frame tileid="179" duration="260"/>
   <frame tileid="180" duration="260"/>
   <frame tileid="181" duration="260"/>
  </animation>
 </tile>
 <tile id="182">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="182" duration="260"/>
   <frame tileid="183" duration="260"/>
   <frame tileid="184" duration="260"/>
   <frame tileid="185" duration="260"/>
  </animation>
 </tile>
 <tile id="186">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="186" duration="260"/>
   <frame tileid="187" duration="260"/>
   <frame tileid="188" duration="260"/>
   <frame tileid="189" duration="260"/>
  </animation>
 </tile>
 <tile id="190">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="190" duration="260"/>
   <frame tileid="191" duration="260"/>
   <frame tileid="192" duration="260"/>
   <frame tileid="193" duration="260"/>
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="194" duration="260"/>
   <frame tileid="195" duration="260"/>
   <frame tileid="196" duration="260"/>
   <frame tileid="197" duration="260"/>
  </animation>
 </tile>
 <tile id="198">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="198" duration="260"/>
   <frame tileid="199" duration="260"/>
   <frame tileid="200" duration="260"/>
   <frame tileid="201" duration="260"/>
  </animation>
 </tile>
 <tile id="202">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="202" duration="260"/>
   <frame tileid="203" duration="260"/>
   <frame tileid="204" duration="260"/>
   <frame tileid="205" duration="260"/>
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="206" duration="260"/>
   <frame tileid="207" duration="260"/>
   <frame tileid="208" duration="260"/>
   <frame tileid="209" duration="260"/>
  </animation>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="210" duration="260"/>
   <frame tileid="211" duration="260"/>
   <frame tileid="212" duration="260"/>
   <frame tileid="213" duration="260"/>
  </animation>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="214" duration="260"/>
   <frame tileid="215" duration="260"/>
   <frame tileid="216" duration="260"/>
   <frame tileid="217" duration="260"/>
  </animation>
 </tile>
 <tile id="218">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="218" duration="260"/>
   <frame tileid="219" duration="260"/>
   <frame tileid="220" duration="260"/>
   <frame tileid="221" duration="260"/>
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="222" duration="260"/>
   <frame tileid="223" duration="260"/>
   <frame tileid="224" duration="260"/>
   <frame tileid="225" duration="260"/>
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="226" duration="260"/>
   <frame tileid="227" duration="260"/>
   <frame tileid="228" duration="260"/>
   <frame tileid="229" duration="260"/>
  </animation>
 </tile>
 <tile id="230">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="230" duration="260"/>
   <frame tileid="231" duration="260"/>
   <frame tileid="232" duration="260"/>
   <frame tileid="233" duration="260"/>
  </animation>
 </tile>
 <tile id="234">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="234" duration="260"/>
   <frame tileid="235" duration="260"/>
   <frame tileid="236" duration="260"/>
   <frame tileid="237" duration="260"/>
  </animation>
 </tile>
 <tile id="238">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="238" duration="260"/>
   <frame tileid="239" duration="260"/>
   <frame tileid="240" duration="260"/>
   <frame tileid="241" duration="260"/>
  </animation>
 </tile>
 <tile id="242">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="242" duration="260"/>
   <frame tileid="243" duration="260"/>
   <frame tileid="244" duration="260"/>
   <frame tileid="245" duration="260"/>
  </animation>
 </tile>
 <tile id="246">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="246" duration="260"/>
   <frame tileid="247" duration="260"/>
   <frame tileid="248" duration="260"/>
   <frame tileid="249" duration="260"/>
  </animation>
 </tile>
 <tile id="250">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="250" duration="260"/>
   <frame tileid="251" duration="260"/>
   <frame tileid="252" duration="260"/>
   <frame tileid="253" duration="260"/>
  </animation>
 </tile>
 <tile id="254">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="254" duration="260"/>
   <frame tileid="255" duration="260"/>
   <frame tileid="256" duration="260"/>
   <frame tileid="257" duration="260"/>
  </animation>
 </tile>
 <tile id="258">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="258" duration="260"/>
   <frame tileid="259" duration="260"/>
   <frame tileid="260" duration="260"/>
   <frame tileid="261" duration="260"/>
  </animation>
 </tile>
 <tile id="262">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="262" duration="260"/>
   <frame tileid="263" duration="260"/>
   <frame tileid="264" duration="260"/>
   <frame tileid="265" duration="260"/>
  </animation>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="266" duration="260"/>
   <frame tileid="267" duration="260"/>
   <frame tileid="268" duration="260"/>
   <frame tileid="269" duration="260"/>
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="270" duration="260"/>
   <frame tileid="271" duration="260"/>
   <frame tileid="272" duration="260"/>
   <frame tileid="273" duration="260"/>
  </animation>
 </tile>
 <tile id="274">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="terrain" value="ice"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="terrain" value="ice"/>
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
 </tile>
 <tile id="409">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="solid" type="bool" value="true"/>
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
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="425">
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
 </tile>
 <tile id="433">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="445">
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
 <tile id="455">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="459" duration="260"/>
   <frame tileid="460" duration="260"/>
   <frame tileid="461" duration="260"/>
   <frame tileid="462" duration="260"/>
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="260"/>
   <frame tileid="464" duration="260"/>
   <frame tileid="465" duration="260"/>
   <frame tileid="466" duration="260"/>
  </animation>
 </tile>
 <tile id="467">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="467" duration="260"/>
   <frame tileid="468" duration="260"/>
   <frame tileid="469" duration="260"/>
   <frame tileid="470" duration="260"/>
  </animation>
 </tile>
 <tile id="472">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="475">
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
 <tile id="479">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="494">
  <animation>
   <frame tileid="494" duration="340"/>
   <frame tileid="495" duration="340"/>
   <frame tileid="496" duration="340"/>
   <frame tileid="497" duration="340"/>
  </animation>
 </tile>
 <tile id="501">
  <animation>
   <frame tileid="501" duration="340"/>
   <frame tileid="502" duration="340"/>
   <frame tileid="503" duration="340"/>
   <frame tileid="504" duration="340"/>
  </animation>
 </tile>
 <tile id="508">
  <animation>
   <frame tileid="508" duration="340"/>
   <frame tileid="509" duration="340"/>
   <frame tileid="510" duration="340"/>
   <frame tileid="511" duration="340"/>
  </animation>
 </tile>
 <tile id="518">
  <animation>
   <frame tileid="518" duration="200"/>
   <frame tileid="519" duration="200"/>
   <frame tileid="520" duration="200"/>
  </animation>
 </tile>
 <tile id="526">
  <properties>
   <property name="warp_style" value="door"/>
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="warp_style" value="door"/>
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="warp_style" value="door"/>
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="warp_style" value="exit_down"/>
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="warp_style" value="exit_down"/>
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="tag" value="wood"/>
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="544" duration="260"/>
   <frame tileid="545" duration="260"/>
   <frame tileid="546" duration="260"/>
   <frame tileid="547" duration="260"/>
  </animation>
 </tile>
 <tile id="549">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="trodden earth" type="corner" tile="40">
   <wangcolor name="trodden earth" color="#b8915f" tile="-1" probability="1"/>
   <wangtile tileid="16" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="20" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="21" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="22" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="23" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="26" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="33" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="34" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="35" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="moss" type="corner" tile="65">
   <wangcolor name="moss" color="#2f7550" tile="-1" probability="1"/>
   <wangtile tileid="41" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="46" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="52" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="56" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="58" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="59" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="star sand" type="corner" tile="162">
   <wangcolor name="star sand" color="#eed9a0" tile="-1" probability="1"/>
   <wangtile tileid="66" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="74" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="86" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="90" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="98" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="106" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="130" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="134" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="138" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="142" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="146" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="150" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="154" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="162" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="glowing water" type="corner" tile="270">
   <wangcolor name="glowing water" color="#4fc9b0" tile="-1" probability="1"/>
   <wangtile tileid="166" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="170" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="174" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="178" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="182" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="186" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="190" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="194" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="198" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="202" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="206" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="210" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="214" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="218" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="222" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="230" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="234" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="238" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="242" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="246" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="250" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="254" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="258" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="262" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="266" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="pit" type="corner" tile="296">
   <wangcolor name="pit" color="#1d1830" tile="-1" probability="1"/>
   <wangtile tileid="274" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="275" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="276" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="277" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="278" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="279" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="280" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="281" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="282" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="283" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="284" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="285" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="286" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="287" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="288" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="289" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="290" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="291" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="292" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="293" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="294" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="295" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="296" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="rock wall" type="corner" tile="321">
   <wangcolor name="rock wall" color="#4f5070" tile="-1" probability="1"/>
   <wangtile tileid="297" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="298" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="299" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="300" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="301" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="302" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="303" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="304" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="305" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="306" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="307" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="308" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="309" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="310" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="311" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="312" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="313" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="314" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="315" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="316" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="317" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="318" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="319" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="320" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="321" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="rock top" type="corner" tile="348">
   <wangcolor name="rock top" color="#1d1830" tile="-1" probability="1"/>
   <wangtile tileid="322" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="323" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="324" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="325" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="326" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="327" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="328" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="329" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="330" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="331" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="332" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="333" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="334" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="335" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="336" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="337" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="338" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="339" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="340" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="341" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="342" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="343" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="344" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="345" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="346" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="347" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="348" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="frost" type="corner" tile="373">
   <wangcolor name="frost" color="#d5d5d6" tile="-1" probability="1"/>
   <wangtile tileid="349" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="350" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="351" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="352" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="353" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="354" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="355" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="356" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="357" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="358" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="359" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="360" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="361" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="362" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="363" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="364" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="365" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="366" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="367" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="368" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="369" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="370" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="371" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="372" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="373" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="ice" type="corner" tile="400">
   <wangcolor name="ice" color="#9adfe8" tile="-1" probability="1"/>
   <wangtile tileid="374" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="375" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="376" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="377" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="378" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="379" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="380" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="381" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="382" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="383" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="384" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="385" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="386" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="387" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="388" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="389" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="390" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="391" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="392" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="393" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="394" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="395" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="396" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="397" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="398" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="399" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="400" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="stone wall top" type="mixed" tile="455">
   <wangcolor name="stone wall top" color="#a9adbd" tile="-1" probability="1"/>
   <wangtile tileid="409" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="410" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="411" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="412" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="413" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="414" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="415" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="416" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="417" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="418" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="419" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="420" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="421" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="422" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="423" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="424" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="425" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="426" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="427" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="428" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="429" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="430" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="431" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="432" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="433" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="434" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="435" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="436" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="437" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="438" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="439" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="440" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="441" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="442" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="443" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="444" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="445" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="446" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="447" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="448" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="449" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="450" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="451" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="452" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="453" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="454" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="455" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
