<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="tiles" tilewidth="16" tileheight="16" tilecount="416" columns="16">
 <image source="tiles.png" width="256" height="416"/>
 <tile id="9">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="9" duration="320"/>
   <frame tileid="48" duration="320"/>
   <frame tileid="53" duration="320"/>
   <frame tileid="58" duration="320"/>
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="10" duration="320"/>
   <frame tileid="49" duration="320"/>
   <frame tileid="54" duration="320"/>
   <frame tileid="59" duration="320"/>
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="11" duration="320"/>
   <frame tileid="50" duration="320"/>
   <frame tileid="55" duration="320"/>
   <frame tileid="60" duration="320"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="12" duration="320"/>
   <frame tileid="51" duration="320"/>
   <frame tileid="56" duration="320"/>
   <frame tileid="61" duration="320"/>
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="13" duration="320"/>
   <frame tileid="52" duration="320"/>
   <frame tileid="57" duration="320"/>
   <frame tileid="62" duration="320"/>
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="ramp" type="bool" value="true"/>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="tag" value="grass"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="25" duration="320"/>
   <frame tileid="64" duration="320"/>
   <frame tileid="69" duration="320"/>
   <frame tileid="74" duration="320"/>
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="26" duration="320"/>
   <frame tileid="65" duration="320"/>
   <frame tileid="70" duration="320"/>
   <frame tileid="75" duration="320"/>
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="27" duration="320"/>
   <frame tileid="66" duration="320"/>
   <frame tileid="71" duration="320"/>
   <frame tileid="76" duration="320"/>
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="28" duration="320"/>
   <frame tileid="67" duration="320"/>
   <frame tileid="72" duration="320"/>
   <frame tileid="77" duration="320"/>
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="29" duration="320"/>
   <frame tileid="68" duration="320"/>
   <frame tileid="73" duration="320"/>
   <frame tileid="78" duration="320"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="600"/>
   <frame tileid="31" duration="600"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="ledge_down"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="terrain" value="ledge_down"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="terrain" value="ledge_down"/>
  </properties>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="600"/>
   <frame tileid="46" duration="600"/>
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="41" duration="320"/>
   <frame tileid="80" duration="320"/>
   <frame tileid="85" duration="320"/>
   <frame tileid="90" duration="320"/>
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="42" duration="320"/>
   <frame tileid="81" duration="320"/>
   <frame tileid="86" duration="320"/>
   <frame tileid="91" duration="320"/>
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="43" duration="320"/>
   <frame tileid="82" duration="320"/>
   <frame tileid="87" duration="320"/>
   <frame tileid="92" duration="320"/>
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="44" duration="320"/>
   <frame tileid="83" duration="320"/>
   <frame tileid="88" duration="320"/>
   <frame tileid="93" duration="320"/>
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="45" duration="320"/>
   <frame tileid="84" duration="320"/>
   <frame tileid="89" duration="320"/>
   <frame tileid="94" duration="320"/>
  </animation>
 </tile>
 <tile id="47">
  <animation>
   <frame tileid="47" duration="600"/>
   <frame tileid="63" duration="600"/>
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="600"/>
   <frame tileid="95" duration="600"/>
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="380"/>
   <frame tileid="127" duration="380"/>
   <frame tileid="143" duration="380"/>
   <frame tileid="144" duration="380"/>
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="warp_style" value="door"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="warp_style" value="door"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="warp_style" value="door"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="297">
  <animation>
   <frame tileid="297" duration="400"/>
   <frame tileid="345" duration="400"/>
  </animation>
 </tile>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="400"/>
   <frame tileid="346" duration="400"/>
  </animation>
 </tile>
 <tile id="299">
  <animation>
   <frame tileid="299" duration="400"/>
   <frame tileid="347" duration="400"/>
  </animation>
 </tile>
 <tile id="301">
  <animation>
   <frame tileid="301" duration="400"/>
   <frame tileid="349" duration="400"/>
  </animation>
 </tile>
 <tile id="302">
  <animation>
   <frame tileid="302" duration="400"/>
   <frame tileid="350" duration="400"/>
  </animation>
 </tile>
 <tile id="303">
  <animation>
   <frame tileid="303" duration="400"/>
   <frame tileid="351" duration="400"/>
  </animation>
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
   <property name="solid" type="bool" value="false"/>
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
 <tile id="313">
  <animation>
   <frame tileid="313" duration="400"/>
   <frame tileid="361" duration="400"/>
  </animation>
 </tile>
 <tile id="314">
  <animation>
   <frame tileid="314" duration="400"/>
   <frame tileid="362" duration="400"/>
  </animation>
 </tile>
 <tile id="315">
  <animation>
   <frame tileid="315" duration="400"/>
   <frame tileid="363" duration="400"/>
  </animation>
 </tile>
 <tile id="316">
  <animation>
   <frame tileid="316" duration="400"/>
   <frame tileid="364" duration="400"/>
  </animation>
 </tile>
 <tile id="317">
  <animation>
   <frame tileid="317" duration="400"/>
   <frame tileid="365" duration="400"/>
  </animation>
 </tile>
 <tile id="318">
  <animation>
   <frame tileid="318" duration="400"/>
   <frame tileid="366" duration="400"/>
  </animation>
 </tile>
 <tile id="319">
  <animation>
   <frame tileid="319" duration="400"/>
   <frame tileid="367" duration="400"/>
  </animation>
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
 <tile id="322">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="329">
  <animation>
   <frame tileid="329" duration="400"/>
   <frame tileid="377" duration="400"/>
  </animation>
 </tile>
 <tile id="330">
  <animation>
   <frame tileid="330" duration="400"/>
   <frame tileid="378" duration="400"/>
  </animation>
 </tile>
 <tile id="334">
  <animation>
   <frame tileid="334" duration="400"/>
   <frame tileid="382" duration="400"/>
  </animation>
 </tile>
 <tile id="335">
  <animation>
   <frame tileid="335" duration="400"/>
   <frame tileid="383" duration="400"/>
  </animation>
 </tile>
 <tile id="336">
  <properties>
   <property name="warp_style" value="exit_down"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="solid" type="bool" value="true"/>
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
 <tile id="372">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="400">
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
 <wangsets>
  <wangset name="sand" type="corner" tile="21">
   <wangcolor name="sand" color="#eed9a0" tile="-1" probability="1"/>
   <wangtile tileid="4" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="6" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="20" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="36" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="37" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="38" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="39" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="40" wangid="0,1,0,0,0,1,0,0"/>
  </wangset>
  <wangset name="water" type="corner" tile="26">
   <wangcolor name="water" color="#4aa3d4" tile="-1" probability="1"/>
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="12" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="41" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="42" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,0,0,1,0,0"/>
  </wangset>
  <wangset name="deep" type="corner" tile="113">
   <wangcolor name="deep" color="#3479b8" tile="-1" probability="1"/>
   <wangtile tileid="96" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="97" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="98" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="99" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="100" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="112" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="114" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="115" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="128" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="129" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="130" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="132" wangid="0,1,0,0,0,1,0,0"/>
  </wangset>
  <wangset name="paving" type="corner" tile="118">
   <wangcolor name="paving" color="#d5d5d6" tile="-1" probability="1"/>
   <wangtile tileid="101" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="102" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="103" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="104" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="105" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="117" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="119" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="120" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="133" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="134" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="135" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="136" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="137" wangid="0,1,0,0,0,1,0,0"/>
  </wangset>
  <wangset name="highland" type="corner" tile="123">
   <wangcolor name="highland" color="#a9d970" tile="-1" probability="1"/>
   <wangtile tileid="106" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="107" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="108" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="109" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="124" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="125" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="138" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="139" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="140" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="141" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="142" wangid="0,1,0,0,0,1,0,0"/>
  </wangset>
 </wangsets>
</tileset>
