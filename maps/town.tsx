<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="town" tilewidth="16" tileheight="16" tilecount="512" columns="32">
 <image source="town.png" width="512" height="256"/>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="solid" type="bool" value="true"/>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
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
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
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
 <tile id="87">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="94" duration="160"/>
   <frame tileid="331" duration="160"/>
   <frame tileid="336" duration="160"/>
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="260"/>
   <frame tileid="337" duration="260"/>
   <frame tileid="338" duration="260"/>
   <frame tileid="339" duration="260"/>
  </animation>
 </tile>
 <tile id="142">
  <animation>
   <frame tileid="142" duration="700"/>
   <frame tileid="356" duration="700"/>
  </animation>
 </tile>
 <tile id="143">
  <animation>
   <frame tileid="143" duration="700"/>
   <frame tileid="357" duration="700"/>
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="700"/>
   <frame tileid="378" duration="700"/>
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="warp_style" value="door"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="solid" type="bool" value="true"/>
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
  <animation>
   <frame tileid="157" duration="260"/>
   <frame tileid="350" duration="260"/>
   <frame tileid="351" duration="260"/>
   <frame tileid="355" duration="260"/>
  </animation>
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
  <animation>
   <frame tileid="174" duration="700"/>
   <frame tileid="379" duration="700"/>
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="700"/>
   <frame tileid="380" duration="700"/>
  </animation>
 </tile>
 <tile id="176">
  <animation>
   <frame tileid="176" duration="700"/>
   <frame tileid="381" duration="700"/>
  </animation>
 </tile>
 <tile id="177">
  <animation>
   <frame tileid="177" duration="700"/>
   <frame tileid="385" duration="700"/>
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="178" duration="700"/>
   <frame tileid="386" duration="700"/>
  </animation>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="700"/>
   <frame tileid="387" duration="700"/>
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="700"/>
   <frame tileid="414" duration="700"/>
  </animation>
 </tile>
 <tile id="181">
  <animation>
   <frame tileid="181" duration="700"/>
   <frame tileid="415" duration="700"/>
  </animation>
 </tile>
 <tile id="182">
  <animation>
   <frame tileid="182" duration="700"/>
   <frame tileid="416" duration="700"/>
  </animation>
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
 <tile id="187">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="202">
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
  <animation>
   <frame tileid="206" duration="700"/>
   <frame tileid="382" duration="700"/>
  </animation>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="700"/>
   <frame tileid="383" duration="700"/>
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="700"/>
   <frame tileid="384" duration="700"/>
  </animation>
 </tile>
 <tile id="209">
  <animation>
   <frame tileid="209" duration="700"/>
   <frame tileid="388" duration="700"/>
  </animation>
 </tile>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="700"/>
   <frame tileid="389" duration="700"/>
  </animation>
 </tile>
 <tile id="211">
  <animation>
   <frame tileid="211" duration="700"/>
   <frame tileid="410" duration="700"/>
  </animation>
 </tile>
 <tile id="212">
  <animation>
   <frame tileid="212" duration="700"/>
   <frame tileid="417" duration="700"/>
  </animation>
 </tile>
 <tile id="213">
  <animation>
   <frame tileid="213" duration="700"/>
   <frame tileid="418" duration="700"/>
  </animation>
 </tile>
 <tile id="214">
  <animation>
   <frame tileid="214" duration="700"/>
   <frame tileid="419" duration="700"/>
  </animation>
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
   <property name="warp_style" value="door"/>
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
  <animation>
   <frame tileid="232" duration="600"/>
   <frame tileid="423" duration="600"/>
  </animation>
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
  <animation>
   <frame tileid="234" duration="600"/>
   <frame tileid="426" duration="600"/>
  </animation>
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
  <animation>
   <frame tileid="241" duration="700"/>
   <frame tileid="411" duration="700"/>
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="700"/>
   <frame tileid="412" duration="700"/>
  </animation>
 </tile>
 <tile id="243">
  <animation>
   <frame tileid="243" duration="700"/>
   <frame tileid="413" duration="700"/>
  </animation>
 </tile>
 <tile id="244">
  <animation>
   <frame tileid="244" duration="700"/>
   <frame tileid="420" duration="700"/>
  </animation>
 </tile>
 <tile id="245">
  <animation>
   <frame tileid="245" duration="700"/>
   <frame tileid="421" duration="700"/>
  </animation>
 </tile>
 <tile id="246">
  <animation>
   <frame tileid="246" duration="700"/>
   <frame tileid="422" duration="700"/>
  </animation>
 </tile>
 <tile id="247">
  <animation>
   <frame tileid="247" duration="350"/>
   <frame tileid="444" duration="350"/>
   <frame tileid="445" duration="350"/>
   <frame tileid="446" duration="350"/>
  </animation>
 </tile>
 <tile id="248">
  <animation>
   <frame tileid="248" duration="350"/>
   <frame tileid="447" duration="350"/>
   <frame tileid="448" duration="350"/>
   <frame tileid="449" duration="350"/>
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="solid" type="bool" value="true"/>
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
   <property name="warp_style" value="door"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="264" duration="600"/>
   <frame tileid="424" duration="600"/>
  </animation>
 </tile>
 <tile id="265">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="265" duration="600"/>
   <frame tileid="425" duration="600"/>
  </animation>
 </tile>
 <tile id="266">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="266" duration="600"/>
   <frame tileid="442" duration="600"/>
  </animation>
 </tile>
 <tile id="267">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="267" duration="600"/>
   <frame tileid="443" duration="600"/>
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="279" duration="350"/>
   <frame tileid="450" duration="350"/>
   <frame tileid="451" duration="350"/>
   <frame tileid="452" duration="350"/>
  </animation>
 </tile>
 <tile id="280">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="280" duration="350"/>
   <frame tileid="453" duration="350"/>
   <frame tileid="454" duration="350"/>
   <frame tileid="455" duration="350"/>
  </animation>
 </tile>
 <tile id="281">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="282">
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
 <tile id="300">
  <properties>
   <property name="solid" type="bool" value="false"/>
   <property name="tag" value="wood"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="solid" type="bool" value="false"/>
   <property name="tag" value="wood"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="solid" type="bool" value="false"/>
   <property name="tag" value="wood"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="solid" type="bool" value="false"/>
   <property name="tag" value="wood"/>
  </properties>
 </tile>
 <tile id="304">
  <animation>
   <frame tileid="304" duration="500"/>
   <frame tileid="456" duration="500"/>
  </animation>
 </tile>
 <tile id="305">
  <animation>
   <frame tileid="305" duration="500"/>
   <frame tileid="457" duration="500"/>
  </animation>
 </tile>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="500"/>
   <frame tileid="458" duration="500"/>
  </animation>
 </tile>
 <tile id="307">
  <animation>
   <frame tileid="307" duration="500"/>
   <frame tileid="459" duration="500"/>
  </animation>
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
 <tile id="332">
  <properties>
   <property name="solid" type="bool" value="false"/>
   <property name="tag" value="wood"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="solid" type="bool" value="false"/>
   <property name="tag" value="wood"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="solid" type="bool" value="false"/>
   <property name="tag" value="wood"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="solid" type="bool" value="false"/>
   <property name="tag" value="wood"/>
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
 <tile id="368">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="368" duration="280"/>
   <frame tileid="460" duration="280"/>
   <frame tileid="461" duration="280"/>
   <frame tileid="462" duration="280"/>
  </animation>
 </tile>
 <tile id="369">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="369" duration="280"/>
   <frame tileid="463" duration="280"/>
   <frame tileid="464" duration="280"/>
   <frame tileid="465" duration="280"/>
  </animation>
 </tile>
 <tile id="370">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="370" duration="280"/>
   <frame tileid="466" duration="280"/>
   <frame tileid="467" duration="280"/>
   <frame tileid="468" duration="280"/>
  </animation>
 </tile>
 <tile id="371">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="371" duration="280"/>
   <frame tileid="469" duration="280"/>
   <frame tileid="470" duration="280"/>
   <frame tileid="471" duration="280"/>
  </animation>
 </tile>
 <tile id="372">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="372" duration="280"/>
   <frame tileid="472" duration="280"/>
   <frame tileid="473" duration="280"/>
   <frame tileid="474" duration="280"/>
  </animation>
 </tile>
 <tile id="373">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="400" duration="280"/>
   <frame tileid="475" duration="280"/>
   <frame tileid="476" duration="280"/>
   <frame tileid="477" duration="280"/>
  </animation>
 </tile>
 <tile id="401">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="401" duration="280"/>
   <frame tileid="478" duration="280"/>
   <frame tileid="479" duration="280"/>
   <frame tileid="480" duration="280"/>
  </animation>
 </tile>
 <tile id="402">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="402" duration="280"/>
   <frame tileid="481" duration="280"/>
   <frame tileid="482" duration="280"/>
   <frame tileid="483" duration="280"/>
  </animation>
 </tile>
 <tile id="403">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="403" duration="280"/>
   <frame tileid="484" duration="280"/>
   <frame tileid="485" duration="280"/>
   <frame tileid="486" duration="280"/>
  </animation>
 </tile>
 <tile id="404">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="404" duration="280"/>
   <frame tileid="487" duration="280"/>
   <frame tileid="488" duration="280"/>
   <frame tileid="489" duration="280"/>
  </animation>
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
 <tile id="432">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="432" duration="280"/>
   <frame tileid="490" duration="280"/>
   <frame tileid="491" duration="280"/>
   <frame tileid="492" duration="280"/>
  </animation>
 </tile>
 <tile id="433">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="433" duration="280"/>
   <frame tileid="493" duration="280"/>
   <frame tileid="494" duration="280"/>
   <frame tileid="495" duration="280"/>
  </animation>
 </tile>
 <tile id="434">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="434" duration="280"/>
   <frame tileid="496" duration="280"/>
   <frame tileid="497" duration="280"/>
   <frame tileid="498" duration="280"/>
  </animation>
 </tile>
 <tile id="435">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="435" duration="280"/>
   <frame tileid="499" duration="280"/>
   <frame tileid="500" duration="280"/>
   <frame tileid="501" duration="280"/>
  </animation>
 </tile>
 <tile id="436">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="436" duration="280"/>
   <frame tileid="502" duration="280"/>
   <frame tileid="503" duration="280"/>
   <frame tileid="504" duration="280"/>
  </animation>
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
 <wangsets>
  <wangset name="forest floor" type="corner" tile="359">
   <wangcolor name="forest floor" color="#4c9a50" tile="-1" probability="1"/>
   <wangtile tileid="326" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="327" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="328" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="329" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="330" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="358" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="359" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="360" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="361" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="362" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="390" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="391" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="392" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="393" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="394" wangid="0,0,0,1,0,0,0,1"/>
  </wangset>
  <wangset name="trail" type="corner" tile="396">
   <wangcolor name="trail" color="#dbbb7f" tile="-1" probability="1"/>
   <wangtile tileid="363" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="364" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="365" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="366" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="367" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="395" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="396" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="397" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="398" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="399" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="427" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="428" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="429" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="430" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="431" wangid="0,0,0,1,0,0,0,1"/>
  </wangset>
  <wangset name="brook" type="corner" tile="401">
   <wangcolor name="brook" color="#4aa3d4" tile="-1" probability="1"/>
   <wangtile tileid="368" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="369" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="370" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="371" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="372" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="400" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="401" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="402" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="403" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="404" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="432" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="433" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="434" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="435" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="436" wangid="0,0,0,1,0,0,0,1"/>
  </wangset>
  <wangset name="thicket" type="corner" tile="406">
   <wangcolor name="thicket" color="#1f4f4a" tile="-1" probability="1"/>
   <wangtile tileid="373" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="374" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="375" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="376" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="377" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="405" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="406" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="407" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="408" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="409" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="437" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="438" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="439" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="440" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="441" wangid="0,0,0,1,0,0,0,1"/>
  </wangset>
 </wangsets>
</tileset>
