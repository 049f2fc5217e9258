<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libOpenNetControl.so.1'>
<elf-function-symbols>
<elf-symbol name='_ZN7OpenNet7Control12ServeMetricsEPKcPj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Control4LockEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Control6ListenEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Control6UnlockEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7ControlC1ERNS_6SystemE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7ControlC2ERNS_6SystemE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet7ControlC1ERNS_6SystemE' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7ControlD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7ControlD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet7ControlD1Ev' is-defined='yes'/>
</elf-function-symbols>
<abi-instr address-size='64' path='Control/CMakeFiles/OpenNetConsole.dir/Unity/unity_0_cxx.cxx' language='LANG_C_plus_plus_14'>
<type-decl name='bool' size-in-bits='8' id='c894953d'/>
<type-decl name='char' size-in-bits='8' id='a84c031d'/>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1024' id='e3204322'>
<subrange length='128' type-id='f0981eeb' id='1eb1687a'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='8' id='89feb1ec'>
<subrange length='1' type-id='f0981eeb' id='52f813b4'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='160' id='664ac0b7'>
<subrange length='20' type-id='f0981eeb' id='fdca39cf'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2048' id='d1617432'>
<subrange length='256' type-id='f0981eeb' id='36e5b9fa'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='256' id='16dc656a'>
<subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
</array-type-def>
<type-decl name='float' size-in-bits='32' id='a6c45d85'/>
<type-decl name='int' size-in-bits='32' id='95e97e5e'/>
<type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
<type-decl name='signed char' size-in-bits='8' id='28577a57'/>
<class-decl name='_IO_FILE' size-in-bits='1728' is-struct='yes' visibility='default' id='ec1ed955'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_flags' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='_IO_read_ptr' type-id='26a90f95' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='_IO_read_end' type-id='26a90f95' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='_IO_read_base' type-id='26a90f95' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='_IO_write_base' type-id='26a90f95' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='_IO_write_ptr' type-id='26a90f95' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='_IO_write_end' type-id='26a90f95' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='_IO_buf_base' type-id='26a90f95' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='_IO_buf_end' type-id='26a90f95' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='_IO_save_base' type-id='26a90f95' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='_IO_backup_base' type-id='26a90f95' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='_IO_save_end' type-id='26a90f95' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='_markers' type-id='e4c6fa61' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='_chain' type-id='dca988a5' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='_fileno' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='928'>
<var-decl name='_flags2' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='_old_offset' type-id='79989e9c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='_cur_column' type-id='f0981eec' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1040'>
<var-decl name='_vtable_offset' type-id='28577a57' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1048'>
<var-decl name='_shortbuf' type-id='89feb1ec' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='_lock' type-id='cecf4ea7' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1152'>
<var-decl name='_offset' type-id='724e4de6' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1216'>
<var-decl name='_codecvt' type-id='570f8c59' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1280'>
<var-decl name='_wide_data' type-id='c65a1f29' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1344'>
<var-decl name='_freeres_list' type-id='dca988a5' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1408'>
<var-decl name='_freeres_buf' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1472'>
<var-decl name='__pad5' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1536'>
<var-decl name='_mode' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1568'>
<var-decl name='_unused2' type-id='664ac0b7' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='FILE' type-id='ec1ed955' id='aa12d1ba'/>
<typedef-decl name='_Atomic_word' type-id='95e97e5e' id='e9464a99'/>
<typedef-decl name='_IO_lock_t' type-id='48b5725f' id='bb4788fa'/>
<typedef-decl name='__off64_t' type-id='95e97e5f' id='724e4de6'/>
<typedef-decl name='__off_t' type-id='95e97e5f' id='79989e9c'/>
<typedef-decl name='__uint16_t' type-id='f0981eec' id='253c2d2a'/>
<typedef-decl name='__uint32_t' type-id='f0981eed' id='62f1140c'/>
<typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
<typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
<typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
<typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
<typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
<typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
<typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
<array-type-def dimensions='1' type-id='149c6638' size-in-bits='512' id='157cb76e'>
<subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
</array-type-def>
<array-type-def dimensions='1' type-id='149c6638' size-in-bits='48' id='45439f56'>
<subrange length='3' type-id='f0981eeb' id='56f209d2'/>
</array-type-def>
<array-type-def dimensions='1' type-id='b96825af' size-in-bits='128' id='fa9986a5'>
<subrange length='16' type-id='f0981eeb' id='848d0938'/>
</array-type-def>
<array-type-def dimensions='1' type-id='b96825af' size-in-bits='48' id='0f562bd0'>
<subrange length='6' type-id='f0981eeb' id='52fa524b'/>
</array-type-def>
<type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
<type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='800' id='4c2bd63d'>
<subrange length='100' type-id='f0981eeb' id='4196563c'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='896' id='b604cb74'>
<subrange length='112' type-id='f0981eeb' id='17c6c021'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='928' id='b60f58d0'>
<subrange length='116' type-id='f0981eeb' id='17cfba7d'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='1024' id='6f10c3ff'>
<subrange length='128' type-id='f0981eeb' id='1eb1687a'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='104' id='d69c819a'>
<subrange length='13' type-id='f0981eeb' id='487fded1'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='1184' id='c0c86aa9'>
<subrange length='148' type-id='f0981eeb' id='f51d2a58'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='448' id='de076c27'>
<subrange length='56' type-id='f0981eeb' id='f8137894'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='480' id='b17f919c'>
<subrange length='60' type-id='f0981eeb' id='b114e3c3'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='672' id='6a1343b2'>
<subrange length='84' type-id='f0981eeb' id='b4081261'/>
</array-type-def>
<type-decl name='unsigned int' size-in-bits='32' id='f0981eed'/>
<array-type-def dimensions='1' type-id='f0981eed' size-in-bits='64' id='0d532ec1'>
<subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
</array-type-def>
<type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
<type-decl name='unsigned short int' size-in-bits='16' id='f0981eec'/>
<pointer-type-def type-id='aa12d1ba' id='822cd80b'/>
<pointer-type-def type-id='317866c7' id='818ed67f'/>
<pointer-type-def type-id='818ed67f' id='48db67cf'/>
<pointer-type-def type-id='52869385' id='0b0419d5'/>
<pointer-type-def type-id='3812a983' id='f88e9da3'/>
<pointer-type-def type-id='56322f68' id='81230dde'/>
<reference-type-def kind='lvalue' type-id='8640c025' id='59012ab1'/>
<pointer-type-def type-id='8640c025' id='55012465'/>
<pointer-type-def type-id='3d4abb66' id='e335b6fc'/>
<pointer-type-def type-id='e95349f2' id='2135f3d0'/>
<pointer-type-def type-id='484d756c' id='8384b48a'/>
<pointer-type-def type-id='69ea6e26' id='481a442c'/>
<pointer-type-def type-id='1e1227b5' id='4dac9465'/>
<pointer-type-def type-id='d629b4ab' id='725bcb9b'/>
<pointer-type-def type-id='4cf064a9' id='560dca41'/>
<pointer-type-def type-id='11c11f85' id='41654ba5'/>
<pointer-type-def type-id='3fededec' id='7574f71a'/>
<reference-type-def kind='lvalue' type-id='da1e0ead' id='f3d9ef99'/>
<pointer-type-def type-id='da1e0ead' id='ffda027d'/>
<pointer-type-def type-id='ea13fe6f' id='3a381087'/>
<pointer-type-def type-id='7f6e1b6b' id='777ed82b'/>
<pointer-type-def type-id='0106751a' id='ce6b8118'/>
<pointer-type-def type-id='c0b8eada' id='24fbda58'/>
<reference-type-def kind='lvalue' type-id='007c51cc' id='48e73b56'/>
<pointer-type-def type-id='007c51cc' id='54e74e3a'/>
<pointer-type-def type-id='ffa38d46' id='7739cf9c'/>
<pointer-type-def type-id='1971c6f4' id='89d4cc92'/>
<reference-type-def kind='lvalue' type-id='f2c53f35' id='6ff27e51'/>
<pointer-type-def type-id='f2c53f35' id='6bf27805'/>
<reference-type-def kind='lvalue' type-id='8f7dbf54' id='75c65ebe'/>
<pointer-type-def type-id='8f7dbf54' id='71c65872'/>
<pointer-type-def type-id='75fbaee5' id='6a1138c5'/>
<reference-type-def kind='lvalue' type-id='a7fd5f7a' id='44e2a53c'/>
<pointer-type-def type-id='a7fd5f7a' id='48e2ab88'/>
<reference-type-def kind='lvalue' type-id='036d25c1' id='b1b2302d'/>
<pointer-type-def type-id='036d25c1' id='a5b21d49'/>
<pointer-type-def type-id='37e8c1a3' id='32628153'/>
<pointer-type-def type-id='b2ce5439' id='3decbb91'/>
<pointer-type-def type-id='384e00d2' id='696e9f30'/>
<reference-type-def kind='lvalue' type-id='324943b9' id='78047395'/>
<pointer-type-def type-id='324943b9' id='7c0479e1'/>
<pointer-type-def type-id='ec1ed955' id='dca988a5'/>
<pointer-type-def type-id='a4036571' id='570f8c59'/>
<pointer-type-def type-id='bb4788fa' id='cecf4ea7'/>
<pointer-type-def type-id='010ae0b9' id='e4c6fa61'/>
<pointer-type-def type-id='79bd3751' id='c65a1f29'/>
<pointer-type-def type-id='24ce6f26' id='427007e8'/>
<pointer-type-def type-id='eb24b1cc' id='dbd4a87e'/>
<pointer-type-def type-id='a84c031d' id='26a90f95'/>
<qualified-type-def type-id='317866c7' const='yes' id='bd69a4be'/>
<pointer-type-def type-id='bd69a4be' id='c14e14fc'/>
<qualified-type-def type-id='52869385' const='yes' id='08180b0c'/>
<reference-type-def kind='lvalue' type-id='08180b0c' id='e7d9931e'/>
<qualified-type-def type-id='e4f9e673' const='yes' id='c3824e7a'/>
<pointer-type-def type-id='c3824e7a' id='162147f0'/>
<qualified-type-def type-id='56322f68' const='yes' id='00e3d567'/>
<qualified-type-def type-id='e7a5c1c8' const='yes' id='eb680cdd'/>
<reference-type-def kind='lvalue' type-id='eb680cdd' id='8fcc6f21'/>
<pointer-type-def type-id='eb680cdd' id='8bcc68d5'/>
<qualified-type-def type-id='8640c025' const='yes' id='7d580948'/>
<reference-type-def kind='lvalue' type-id='7d580948' id='bf96d82a'/>
<qualified-type-def type-id='87c13108' const='yes' id='62d02c43'/>
<reference-type-def kind='lvalue' type-id='62d02c43' id='f2b5e2ff'/>
<pointer-type-def type-id='62d02c43' id='f6b5e94b'/>
<qualified-type-def type-id='6bd8330f' const='yes' id='16abd348'/>
<qualified-type-def type-id='484d756c' const='yes' id='69d4d2c5'/>
<pointer-type-def type-id='69d4d2c5' id='89080e3d'/>
<qualified-type-def type-id='69ea6e26' const='yes' id='696295d7'/>
<reference-type-def kind='lvalue' type-id='696295d7' id='d7320a63'/>
<qualified-type-def type-id='831f3981' const='yes' id='d4948876'/>
<qualified-type-def type-id='8009b1a4' const='yes' id='0c123239'/>
<qualified-type-def type-id='11c11f85' const='yes' id='8fcca0be'/>
<pointer-type-def type-id='8fcca0be' id='f320c8fc'/>
<qualified-type-def type-id='da1e0ead' const='yes' id='6ee5f884'/>
<reference-type-def kind='lvalue' type-id='6ee5f884' id='36066706'/>
<pointer-type-def type-id='6ee5f884' id='420679ea'/>
<qualified-type-def type-id='ea13fe6f' const='yes' id='22cde32e'/>
<reference-type-def kind='lvalue' type-id='22cde32e' id='d21c6598'/>
<qualified-type-def type-id='7f6e1b6b' const='yes' id='15592eac'/>
<pointer-type-def type-id='15592eac' id='21643cf2'/>
<qualified-type-def type-id='c0b8eada' const='yes' id='fbb5683d'/>
<pointer-type-def type-id='fbb5683d' id='5592dc35'/>
<qualified-type-def type-id='007c51cc' const='yes' id='b96f9c29'/>
<reference-type-def kind='lvalue' type-id='b96f9c29' id='f9b2ab9d'/>
<pointer-type-def type-id='b96f9c29' id='edb298b9'/>
<qualified-type-def type-id='ffa38d46' const='yes' id='34471b3b'/>
<reference-type-def kind='lvalue' type-id='34471b3b' id='68efaea7'/>
<qualified-type-def type-id='1971c6f4' const='yes' id='7abf3d31'/>
<reference-type-def kind='lvalue' type-id='7abf3d31' id='520d2b35'/>
<qualified-type-def type-id='f2c53f35' const='yes' id='0a33b116'/>
<reference-type-def kind='lvalue' type-id='0a33b116' id='3f5fee90'/>
<pointer-type-def type-id='0a33b116' id='4b600174'/>
<qualified-type-def type-id='8f7dbf54' const='yes' id='b973cc7f'/>
<reference-type-def kind='lvalue' type-id='b973cc7f' id='4a4ab01b'/>
<pointer-type-def type-id='b973cc7f' id='464aa9cf'/>
<qualified-type-def type-id='238c956f' const='yes' id='d8775a6e'/>
<reference-type-def kind='lvalue' type-id='d8775a6e' id='0be31f58'/>
<pointer-type-def type-id='d8775a6e' id='07e3190c'/>
<qualified-type-def type-id='a7fd5f7a' const='yes' id='c55cf4d1'/>
<reference-type-def kind='lvalue' type-id='c55cf4d1' id='a855a0d5'/>
<pointer-type-def type-id='c55cf4d1' id='ac55a721'/>
<qualified-type-def type-id='036d25c1' const='yes' id='48ac00a6'/>
<reference-type-def kind='lvalue' type-id='48ac00a6' id='e6c4c980'/>
<pointer-type-def type-id='48ac00a6' id='f2c4dc64'/>
<qualified-type-def type-id='37e8c1a3' const='yes' id='10651804'/>
<reference-type-def kind='lvalue' type-id='10651804' id='f124fd86'/>
<qualified-type-def type-id='384e00d2' const='yes' id='62f813ff'/>
<qualified-type-def type-id='324943b9' const='yes' id='44683f2e'/>
<reference-type-def kind='lvalue' type-id='44683f2e' id='b81b3998'/>
<pointer-type-def type-id='44683f2e' id='b41b334c'/>
<qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
<pointer-type-def type-id='9b45d938' id='80f4b756'/>
<qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
<pointer-type-def type-id='b99c00c9' id='13956559'/>
<pointer-type-def type-id='80f4b756' id='7d3cd834'/>
<qualified-type-def type-id='a6c45d85' const='yes' id='73f3791e'/>
<pointer-type-def type-id='73f3791e' id='bc47ccdc'/>
<qualified-type-def type-id='23c078b8' const='yes' id='d26e9108'/>
<qualified-type-def type-id='9e06edb8' const='yes' id='e56b1888'/>
<qualified-type-def type-id='5e770084' const='yes' id='a8665e14'/>
<qualified-type-def type-id='a466ea38' const='yes' id='d4e92f08'/>
<qualified-type-def type-id='d3168568' const='yes' id='cf66a3f8'/>
<qualified-type-def type-id='a2a5babd' const='yes' id='a4d8214d'/>
<qualified-type-def type-id='83bf1443' const='yes' id='47fd9c93'/>
<qualified-type-def type-id='0206bd07' const='yes' id='75fb7e17'/>
<qualified-type-def type-id='21e812e3' const='yes' id='216d0f73'/>
<qualified-type-def type-id='8eff3143' const='yes' id='8f139a93'/>
<qualified-type-def type-id='f0981eed' const='yes' id='20f5f452'/>
<pointer-type-def type-id='20f5f452' id='5b2fd8e8'/>
<pointer-type-def type-id='a6c45d85' id='361f7a7d'/>
<pointer-type-def type-id='827a08d7' id='5701ee4f'/>
<pointer-type-def type-id='528917aa' id='3ba78b71'/>
<pointer-type-def type-id='5a46ad87' id='8bc4a79c'/>
<pointer-type-def type-id='609fe3b2' id='7b09f959'/>
<pointer-type-def type-id='9c313c2d' id='5d6479ae'/>
<pointer-type-def type-id='f0981eed' id='807869d3'/>
<pointer-type-def type-id='8bb9ea6d' id='b0bd14b1'/>
<pointer-type-def type-id='dec8294f' id='c3603b13'/>
<pointer-type-def type-id='f55b9fd6' id='8f024510'/>
<pointer-type-def type-id='48b5725f' id='eaa32e2f'/>
<pointer-type-def type-id='eaa32e2f' id='63e171df'/>
<class-decl name='_IO_codecvt' is-struct='yes' visibility='default' is-declaration-only='yes' id='a4036571'/>
<class-decl name='_IO_marker' is-struct='yes' visibility='default' is-declaration-only='yes' id='010ae0b9'/>
<class-decl name='_IO_wide_data' is-struct='yes' visibility='default' is-declaration-only='yes' id='79bd3751'/>
<type-decl name='void' id='48b5725f'/>
<namespace-decl name='std'>
<class-decl name='_Mutex_base&lt;(__gnu_cxx::_Lock_policy)2&gt;' size-in-bits='8' visibility='default' id='7a7a0faa'>
<member-type access='protected'>
<enum-decl name='__anonymous_enum__' is-anonymous='yes' id='08f5ca17'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='_S_need_barriers' value='0'/>
</enum-decl>
</member-type>
</class-decl>
<class-decl name='_Sp_counted_base&lt;(__gnu_cxx::_Lock_policy)2&gt;' size-in-bits='128' visibility='default' id='827a08d7'>
<base-class access='public' layout-offset-in-bits='0' type-id='7a7a0faa'/>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='_M_use_count' type-id='e9464a99' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='96'>
<var-decl name='_M_weak_count' type-id='e9464a99' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__shared_count&lt;(__gnu_cxx::_Lock_policy)2&gt;' size-in-bits='64' visibility='default' id='efd5fbe9'>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_pi' type-id='5701ee4f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__shared_ptr&lt;OpenNet::Internal::KernelState, (__gnu_cxx::_Lock_policy)2&gt;' size-in-bits='128' visibility='default' id='bfa13180'>
<base-class access='public' layout-offset-in-bits='0' type-id='0681b6e9'/>
<member-type access='public'>
<typedef-decl name='element_type' type-id='d196d8b8' id='528917aa'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_ptr' type-id='3ba78b71' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='_M_refcount' type-id='efd5fbe9' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__shared_ptr&lt;const OpenNet::Internal::CompiledPatterns, (__gnu_cxx::_Lock_policy)2&gt;' size-in-bits='128' visibility='default' id='4915d1fb'>
<base-class access='public' layout-offset-in-bits='0' type-id='9ab10654'/>
<member-type access='public'>
<typedef-decl name='element_type' type-id='a83a63cb' id='5a46ad87'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_ptr' type-id='8bc4a79c' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='_M_refcount' type-id='efd5fbe9' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__shared_ptr&lt;const OpenNet::Internal::LoadedNames, (__gnu_cxx::_Lock_policy)2&gt;' size-in-bits='128' visibility='default' id='27399368'>
<base-class access='public' layout-offset-in-bits='0' type-id='b00e58f1'/>
<member-type access='public'>
<typedef-decl name='element_type' type-id='41f94f2c' id='609fe3b2'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_ptr' type-id='7b09f959' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='_M_refcount' type-id='efd5fbe9' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__shared_ptr_access&lt;OpenNet::Internal::KernelState, (__gnu_cxx::_Lock_policy)2, false, false&gt;' size-in-bits='8' visibility='default' id='0681b6e9'>
<member-type access='public'>
<typedef-decl name='element_type' type-id='a44aa459' id='ad9256c9'/>
</member-type>
</class-decl>
<class-decl name='__shared_ptr_access&lt;const OpenNet::Internal::CompiledPatterns, (__gnu_cxx::_Lock_policy)2, false, false&gt;' size-in-bits='8' visibility='default' id='9ab10654'>
<member-type access='public'>
<typedef-decl name='element_type' type-id='d4948876' id='f41be40a'/>
</member-type>
</class-decl>
<class-decl name='__shared_ptr_access&lt;const OpenNet::Internal::LoadedNames, (__gnu_cxx::_Lock_policy)2, false, false&gt;' size-in-bits='8' visibility='default' id='b00e58f1'>
<member-type access='public'>
<typedef-decl name='element_type' type-id='0c123239' id='7b2b0dc5'/>
</member-type>
</class-decl>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::Control::State, std::default_delete&lt;OpenNet::Control::State&gt; &gt;' size-in-bits='64' visibility='default' id='032b07c9'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::Control::State, std::default_delete&lt;OpenNet::Control::State&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='ad7380b8'>
<member-type access='public'>
<typedef-decl name='type' type-id='e335b6fc' id='e9eaea1f'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='e9eaea1f' id='dfd99c99'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='12bce38e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::Internal::CounterSet, std::default_delete&lt;OpenNet::Internal::CounterSet&gt; &gt;' size-in-bits='64' visibility='default' id='13efadc7'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::Internal::CounterSet, std::default_delete&lt;OpenNet::Internal::CounterSet&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='c33ebc54'>
<member-type access='public'>
<typedef-decl name='type' type-id='4dac9465' id='1a23a17b'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='1a23a17b' id='ddc329d3'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='cc6975fe' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::Internal::ModelState, std::default_delete&lt;OpenNet::Internal::ModelState&gt; &gt;' size-in-bits='64' visibility='default' id='23c353d3'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::Internal::ModelState, std::default_delete&lt;OpenNet::Internal::ModelState&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='07a02258'>
<member-type access='public'>
<typedef-decl name='type' type-id='725bcb9b' id='a06fd4ff'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='a06fd4ff' id='cff884d3'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='3bee8b6a' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::Internal::RevisionState, std::default_delete&lt;OpenNet::Internal::RevisionState&gt; &gt;' size-in-bits='64' visibility='default' id='2be885a7'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::Internal::RevisionState, std::default_delete&lt;OpenNet::Internal::RevisionState&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='cf9d3484'>
<member-type access='public'>
<typedef-decl name='type' type-id='560dca41' id='02a6f54b'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='02a6f54b' id='480720e3'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='f4cd4066' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::SourceCode::State, std::default_delete&lt;OpenNet::SourceCode::State&gt; &gt;' size-in-bits='64' visibility='default' id='cdba9947'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::SourceCode::State, std::default_delete&lt;OpenNet::SourceCode::State&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='53909f1c'>
<member-type access='public'>
<typedef-decl name='type' type-id='6a1138c5' id='91c7bd03'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='91c7bd03' id='2768511b'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='282b8f2e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='shared_ptr&lt;OpenNet::Internal::KernelState&gt;' size-in-bits='128' visibility='default' id='6890e940'>
<base-class access='public' layout-offset-in-bits='0' type-id='bfa13180'/>
</class-decl>
<class-decl name='shared_ptr&lt;const OpenNet::Internal::CompiledPatterns&gt;' size-in-bits='128' visibility='default' id='92cb8f8f'>
<base-class access='public' layout-offset-in-bits='0' type-id='4915d1fb'/>
</class-decl>
<class-decl name='shared_ptr&lt;const OpenNet::Internal::LoadedNames&gt;' size-in-bits='128' visibility='default' id='07bb8c14'>
<base-class access='public' layout-offset-in-bits='0' type-id='27399368'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::Control::State*, std::default_delete&lt;OpenNet::Control::State&gt; &gt;' size-in-bits='64' visibility='default' id='12bce38e'>
<base-class access='public' layout-offset-in-bits='0' type-id='46e09b6c'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::Internal::CounterSet*, std::default_delete&lt;OpenNet::Internal::CounterSet&gt; &gt;' size-in-bits='64' visibility='default' id='cc6975fe'>
<base-class access='public' layout-offset-in-bits='0' type-id='6c3d597c'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::Internal::ModelState*, std::default_delete&lt;OpenNet::Internal::ModelState&gt; &gt;' size-in-bits='64' visibility='default' id='3bee8b6a'>
<base-class access='public' layout-offset-in-bits='0' type-id='d69eace8'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::Internal::RevisionState*, std::default_delete&lt;OpenNet::Internal::RevisionState&gt; &gt;' size-in-bits='64' visibility='default' id='f4cd4066'>
<base-class access='public' layout-offset-in-bits='0' type-id='5f69c364'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::SourceCode::State*, std::default_delete&lt;OpenNet::SourceCode::State&gt; &gt;' size-in-bits='64' visibility='default' id='282b8f2e'>
<base-class access='public' layout-offset-in-bits='0' type-id='c9168ecc'/>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::Control::State, std::default_delete&lt;OpenNet::Control::State&gt; &gt;' size-in-bits='64' visibility='default' id='304e15f2'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='d21974bc' id='a2a5babd'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='dfd99c99' id='9389856a'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='27827d01' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::Internal::CounterSet, std::default_delete&lt;OpenNet::Internal::CounterSet&gt; &gt;' size-in-bits='64' visibility='default' id='dc61c594'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='6e9ac2d5' id='83bf1443'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='ddc329d3' id='68264418'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='a35bfba3' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::Internal::ModelState, std::default_delete&lt;OpenNet::Internal::ModelState&gt; &gt;' size-in-bits='64' visibility='default' id='97602074'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='d8c04d7b' id='0206bd07'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='cff884d3' id='2906c8bc'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='0d4c5b77' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::Internal::RevisionState, std::default_delete&lt;OpenNet::Internal::RevisionState&gt; &gt;' size-in-bits='64' visibility='default' id='f8501224'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='b5027311' id='21e812e3'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='480720e3' id='7d03c678'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='c8aba3ab' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::SourceCode::State, std::default_delete&lt;OpenNet::SourceCode::State&gt; &gt;' size-in-bits='64' visibility='default' id='c4002944'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='5864a155' id='8eff3143'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='2768511b' id='3ee0e318'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='971a6c53' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::Control::State*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='d487c2f5'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='e335b6fc' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::Internal::CounterSet*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='8f4ecbec'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='4dac9465' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::Internal::ModelState*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='dbd99f6a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='725bcb9b' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::Internal::RevisionState*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='157130a8'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='560dca41' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::SourceCode::State*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='72dae96c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='6a1138c5' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::Control::State&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='d74ee88d'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='d21974bc' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::Internal::CounterSet&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='b2c68ce2'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='6e9ac2d5' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::Internal::ModelState&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='dcc8ba14'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='d8c04d7b' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::Internal::RevisionState&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='af742380'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='b5027311' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::SourceCode::State&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='94201914'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='5864a155' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::Control::State*, std::default_delete&lt;OpenNet::Control::State&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='46e09b6c'>
<base-class access='public' layout-offset-in-bits='0' type-id='c6ac5386'/>
<base-class access='private' layout-offset-in-bits='0' type-id='d487c2f5'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='c6ac5386' id='23c078b8'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::Internal::CounterSet*, std::default_delete&lt;OpenNet::Internal::CounterSet&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='6c3d597c'>
<base-class access='public' layout-offset-in-bits='0' type-id='848b342b'/>
<base-class access='private' layout-offset-in-bits='0' type-id='8f4ecbec'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='848b342b' id='9e06edb8'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::Internal::ModelState*, std::default_delete&lt;OpenNet::Internal::ModelState&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='d69eace8'>
<base-class access='public' layout-offset-in-bits='0' type-id='5bb86225'/>
<base-class access='private' layout-offset-in-bits='0' type-id='dbd99f6a'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='5bb86225' id='5e770084'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::Internal::RevisionState*, std::default_delete&lt;OpenNet::Internal::RevisionState&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='5f69c364'>
<base-class access='public' layout-offset-in-bits='0' type-id='b419007f'/>
<base-class access='private' layout-offset-in-bits='0' type-id='157130a8'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='b419007f' id='a466ea38'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::SourceCode::State*, std::default_delete&lt;OpenNet::SourceCode::State&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='c9168ecc'>
<base-class access='public' layout-offset-in-bits='0' type-id='1db16d5b'/>
<base-class access='private' layout-offset-in-bits='0' type-id='72dae96c'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='1db16d5b' id='d3168568'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::Control::State&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='c6ac5386'>
<base-class access='private' layout-offset-in-bits='0' type-id='d74ee88d'/>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::Internal::CounterSet&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='848b342b'>
<base-class access='private' layout-offset-in-bits='0' type-id='b2c68ce2'/>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::Internal::ModelState&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='5bb86225'>
<base-class access='private' layout-offset-in-bits='0' type-id='dcc8ba14'/>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::Internal::RevisionState&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='b419007f'>
<base-class access='private' layout-offset-in-bits='0' type-id='af742380'/>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::SourceCode::State&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='1db16d5b'>
<base-class access='private' layout-offset-in-bits='0' type-id='94201914'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::Control::State, std::default_delete&lt;OpenNet::Control::State&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='27827d01'>
<base-class access='public' layout-offset-in-bits='0' type-id='032b07c9'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::Internal::CounterSet, std::default_delete&lt;OpenNet::Internal::CounterSet&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='a35bfba3'>
<base-class access='public' layout-offset-in-bits='0' type-id='13efadc7'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::Internal::ModelState, std::default_delete&lt;OpenNet::Internal::ModelState&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='0d4c5b77'>
<base-class access='public' layout-offset-in-bits='0' type-id='23c353d3'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::Internal::RevisionState, std::default_delete&lt;OpenNet::Internal::RevisionState&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='c8aba3ab'>
<base-class access='public' layout-offset-in-bits='0' type-id='2be885a7'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::SourceCode::State, std::default_delete&lt;OpenNet::SourceCode::State&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='971a6c53'>
<base-class access='public' layout-offset-in-bits='0' type-id='cdba9947'/>
</class-decl>
<class-decl name='default_delete&lt;OpenNet::Control::State&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='d21974bc'/>
<class-decl name='default_delete&lt;OpenNet::Internal::CounterSet&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='6e9ac2d5'/>
<class-decl name='default_delete&lt;OpenNet::Internal::ModelState&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='d8c04d7b'/>
<class-decl name='default_delete&lt;OpenNet::Internal::RevisionState&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='b5027311'/>
<class-decl name='default_delete&lt;OpenNet::SourceCode::State&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='5864a155'/>
<class-decl name='remove_extent&lt;OpenNet::Internal::KernelState&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='65911f01'>
<member-type access='public'>
<typedef-decl name='type' type-id='a44aa459' id='d196d8b8'/>
</member-type>
</class-decl>
<class-decl name='remove_extent&lt;const OpenNet::Internal::CompiledPatterns&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='c043141c'>
<member-type access='public'>
<typedef-decl name='type' type-id='d4948876' id='a83a63cb'/>
</member-type>
</class-decl>
<class-decl name='remove_extent&lt;const OpenNet::Internal::LoadedNames&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='aa9414c9'>
<member-type access='public'>
<typedef-decl name='type' type-id='0c123239' id='41f94f2c'/>
</member-type>
</class-decl>
</namespace-decl>
<namespace-decl name='OpenNet'>
<class-decl name='Adapter' size-in-bits='128' visibility='default' id='317866c7'>
<base-class access='public' layout-offset-in-bits='0' type-id='a7fd5f7a'/>
<member-type access='public'>
<enum-decl name='ClassPolicy' id='38913630'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='CLASS_POLICY_DROP' value='0'/>
<enumerator name='CLASS_POLICY_KEEP' value='1'/>
</enum-decl>
</member-type>
<member-type access='public'>
<enum-decl name='NamePolicy' id='8424aca7'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='NAME_POLICY_DROP' value='0'/>
<enumerator name='NAME_POLICY_KEEP' value='1'/>
</enum-decl>
</member-type>
<member-type access='public'>
<enum-decl name='OnFailure' id='0405757f'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='ON_FAILURE_STOP' value='0'/>
<enumerator name='ON_FAILURE_DROP' value='1'/>
<enumerator name='ON_FAILURE_PASS' value='2'/>
</enum-decl>
</member-type>
<member-type access='public'>
<enum-decl name='PatternPolicy' id='2987ef76'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='PATTERN_POLICY_PASS' value='0'/>
<enumerator name='PATTERN_POLICY_DROP' value='1'/>
</enum-decl>
</member-type>
<member-type access='public'>
<enum-decl name='UnparsedPolicy' id='6b9dc8da'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='UNPARSED_DEFAULT' value='0'/>
<enumerator name='UNPARSED_PASS' value='1'/>
<enumerator name='UNPARSED_DROP' value='2'/>
</enum-decl>
</member-type>
<member-type access='public'>
<class-decl name='Config' size-in-bits='2048' is-struct='yes' visibility='default' id='52869385'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f72'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mStaged' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mBusyPoll' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2'>
<var-decl name='mLinkFollow' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3'>
<var-decl name='mReserved' type-id='f0981eed' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mBufferQty' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mPacketSize_byte' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mBatchSize' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='mFlags' type-id='e7f43f72' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mFileSize_MB' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='mFileQty' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mQueueQty' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='mCoreQty' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='mCores' type-id='157cb76e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='mOnFailure' type-id='0405757f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='800'>
<var-decl name='mLaunchLimit_ms' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='mThreadQty' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='864'>
<var-decl name='mReserved' type-id='c0c86aa9' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='Info' size-in-bits='2048' is-struct='yes' visibility='default' id='3812a983'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f73'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mCanReceive' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mCanSend' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2'>
<var-decl name='mReserved' type-id='f0981eed' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mEthernetAddress' type-id='cdf8d3d1' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mFlags' type-id='e7f43f73' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='mComment' type-id='e3204322' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1120'>
<var-decl name='mReserved' type-id='b60f58d0' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='Packet' size-in-bits='192' is-struct='yes' visibility='default' id='e4f9e673'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mData' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mSize_byte' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mTimestamp_ns' type-id='9c313c2d' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='State' size-in-bits='1024' is-struct='yes' visibility='default' id='56322f68'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f74'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mLinkUp' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mFailed' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2'>
<var-decl name='mReserved' type-id='f0981eed' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mFlags' type-id='e7f43f74' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mAdapterNo' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mSpeed_Mb_s' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='mQueueQty' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mReserved' type-id='b604cb74' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='TracedPacket' size-in-bits='1024' is-struct='yes' visibility='default' id='e7a5c1c8'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mPacket' type-id='e4f9e673' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mNumber' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='mWireSize_byte' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='mLinkType' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='mSendTo' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='mReason' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='mLabel' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='mClass' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='544'>
<var-decl name='mScore' type-id='a6c45d85' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='mReserved' type-id='de076c27' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='Event_Callback' type-id='8f024510' id='b150cdbc'/>
</member-type>
<member-type access='public'>
<typedef-decl name='Packet_Callback' type-id='b0bd14b1' id='35ad5238'/>
</member-type>
<member-type access='public'>
<typedef-decl name='Trace_Callback' type-id='427007e8' id='5a56ea8b'/>
</member-type>
<data-member access='private' static='yes'>
<var-decl name='MAX_QUEUES' type-id='20f5f452' mangled-name='_ZN7OpenNet7Adapter10MAX_QUEUESE' visibility='default'/>
</data-member>
<data-member access='private' static='yes'>
<var-decl name='MAX_FILTERS' type-id='20f5f452' mangled-name='_ZN7OpenNet7Adapter11MAX_FILTERSE' visibility='default'/>
</data-member>
<data-member access='private' static='yes'>
<var-decl name='ADAPTER_NO_UNKNOWN' type-id='20f5f452' mangled-name='_ZN7OpenNet7Adapter18ADAPTER_NO_UNKNOWNE' visibility='default'/>
</data-member>
<member-function access='private' destructor='yes' vtable-offset='-1'>
<function-decl name='~Adapter' mangled-name='_ZN7OpenNet7AdapterD4Ev' visibility='default' binding='global'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Control' size-in-bits='64' visibility='default' id='8640c025'>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='3d4abb66'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='304e15f2' visibility='default'/>
</data-member>
<member-function access='public'>
<function-decl name='Unlock' mangled-name='_ZN7OpenNet7Control6UnlockEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Control6UnlockEv'>
<parameter type-id='55012465' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Lock' mangled-name='_ZN7OpenNet7Control4LockEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Control4LockEv'>
<parameter type-id='55012465' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='ServeMetrics' mangled-name='_ZN7OpenNet7Control12ServeMetricsEPKcPj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Control12ServeMetricsEPKcPj'>
<parameter type-id='55012465' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='807869d3'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Listen' mangled-name='_ZN7OpenNet7Control6ListenEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Control6ListenEPKc'>
<parameter type-id='55012465' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~Control' mangled-name='_ZN7OpenNet7ControlD4Ev' visibility='default' binding='global'>
<parameter type-id='55012465' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~Control' mangled-name='_ZN7OpenNet7ControlD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7ControlD2Ev'>
<parameter type-id='55012465' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Control' mangled-name='_ZN7OpenNet7ControlC4ERNS_6SystemE' visibility='default' binding='global'>
<parameter type-id='55012465' is-artificial='yes'/>
<parameter type-id='b1b2302d'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Control' mangled-name='_ZN7OpenNet7ControlC2ERNS_6SystemE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7ControlC2ERNS_6SystemE'>
<parameter type-id='55012465' is-artificial='yes'/>
<parameter type-id='b1b2302d'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='FlowObserver' size-in-bits='64' visibility='default' id='e95349f2'>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~FlowObserver' mangled-name='_ZN7OpenNet12FlowObserverD4Ev' visibility='default' binding='global'>
<parameter type-id='2135f3d0' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='2'>
<function-decl name='Observe' mangled-name='_ZN7OpenNet12FlowObserver7ObserveEPKNS_4FlowEjb' visibility='default' binding='global'>
<parameter type-id='2135f3d0' is-artificial='yes'/>
<parameter type-id='f6b5e94b'/>
<parameter type-id='f0981eed'/>
<parameter type-id='c894953d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='FlowTable' size-in-bits='128' visibility='default' id='484d756c'>
<base-class access='public' layout-offset-in-bits='0' type-id='a7fd5f7a'/>
<member-type access='public'>
<enum-decl name='Midstream' id='a2d59701'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='MIDSTREAM_PASS' value='0'/>
<enumerator name='MIDSTREAM_JUDGE' value='1'/>
<enumerator name='MIDSTREAM_DROP' value='2'/>
</enum-decl>
</member-type>
<member-type access='public'>
<class-decl name='Config' size-in-bits='1024' is-struct='yes' visibility='default' id='69ea6e26'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f75'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mDropOnLimit' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mIgnoreVlan' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2'>
<var-decl name='mPerPacket' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3'>
<var-decl name='mReject' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4'>
<var-decl name='mPacketClock' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='5'>
<var-decl name='mReadNames' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='6'>
<var-decl name='mReserved' type-id='f0981eed' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mLimit' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mTimeout_s' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mStreamDepth_byte' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='mMidstream' type-id='a2d59701' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mStreamMemory_byte' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mFlags' type-id='e7f43f75' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='mReserved' type-id='4c2bd63d' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='Flow_Callback' type-id='dbd4a87e' id='3a077321'/>
</member-type>
<data-member access='private' static='yes'>
<var-decl name='MAX_FLOWS' type-id='20f5f452' mangled-name='_ZN7OpenNet9FlowTable9MAX_FLOWSE' visibility='default'/>
</data-member>
<data-member access='private' static='yes'>
<var-decl name='MAX_STREAM_DEPTH_byte' type-id='20f5f452' mangled-name='_ZN7OpenNet9FlowTable21MAX_STREAM_DEPTH_byteE' visibility='default'/>
</data-member>
<member-function access='private' destructor='yes' vtable-offset='-1'>
<function-decl name='~FlowTable' mangled-name='_ZN7OpenNet9FlowTableD4Ev' visibility='default' binding='global'>
<parameter type-id='8384b48a' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Kernel' size-in-bits='384' visibility='default' id='11c11f85'>
<base-class access='public' layout-offset-in-bits='0' type-id='8f7dbf54'/>
<base-class access='public' layout-offset-in-bits='128' type-id='a7fd5f7a'/>
<data-member access='private' layout-offset-in-bits='256'>
<var-decl name='mKernelState' type-id='6890e940' visibility='default'/>
</data-member>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Kernel' mangled-name='_ZN7OpenNet6KernelD4Ev' visibility='default' binding='global'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes' vtable-offset='9'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet6Kernel7DisplayEP8_IO_FILE' visibility='default' binding='global'>
<parameter type-id='f320c8fc' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='10'>
<function-decl name='SetUserKernelArgs' mangled-name='_ZN7OpenNet6Kernel17SetUserKernelArgsEPPv' visibility='default' binding='global'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<parameter type-id='63e171df'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='11'>
<function-decl name='SetUserKernelArgs' mangled-name='_ZN7OpenNet6Kernel17SetUserKernelArgsEPv' visibility='default' binding='global'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Model' size-in-bits='64' visibility='default' id='da1e0ead'>
<member-type access='public'>
<enum-decl name='InputFrom' id='80190700'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='INPUT_FROM_PAYLOAD' value='0'/>
<enumerator name='INPUT_FROM_IP' value='1'/>
<enumerator name='INPUT_FROM_FRAME' value='2'/>
<enumerator name='INPUT_FROM_SEQUENCE' value='3'/>
</enum-decl>
</member-type>
<member-type access='public'>
<class-decl name='Config' size-in-bits='512' is-struct='yes' visibility='default' id='ea13fe6f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mInputFrom' type-id='80190700' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mInputScale' type-id='a6c45d85' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mReserved' type-id='de076c27' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='97602074' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='NameList' size-in-bits='128' visibility='default' id='7f6e1b6b'>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='07bb8c14' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='PatternSet' size-in-bits='128' visibility='default' id='c0b8eada'>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='92cb8f8f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='Processor' size-in-bits='8' visibility='default' id='007c51cc'>
<member-type access='public'>
<class-decl name='Config' size-in-bits='512' is-struct='yes' visibility='default' id='ffa38d46'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f76'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mProfilingEnabled' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mReserved' type-id='f0981eed' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mFlags' type-id='e7f43f76' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mReserved' type-id='b17f919c' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='Info' size-in-bits='5888' is-struct='yes' visibility='default' id='1971c6f4'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f77'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mGpu' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mInPlace' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2'>
<var-decl name='mReserved' type-id='f0981eed' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mGlobalMemCacheSize_byte' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mGlobalMemSize_byte' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mLocalMemSize_byte' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mMaxConstantBufferSize_byte' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='mMaxMemAllocSize_byte' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='mMaxWorkGroupSize' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='mMaxClockFrequency_MHz' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='416'>
<var-decl name='mMaxComputeUnits' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='mVendorId' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='480'>
<var-decl name='mFlags' type-id='e7f43f77' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='mName' type-id='e3204322' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1536'>
<var-decl name='mVendor' type-id='e3204322' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2560'>
<var-decl name='mVersion' type-id='e3204322' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3584'>
<var-decl name='mDriverVersion' type-id='e3204322' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4608'>
<var-decl name='mGemm' type-id='16dc656a' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4864'>
<var-decl name='mReserved' type-id='6f10c3ff' visibility='default'/>
</data-member>
</class-decl>
</member-type>
</class-decl>
<class-decl name='Revision' size-in-bits='64' visibility='default' id='f2c53f35'>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='f8501224' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='SourceCode' size-in-bits='128' visibility='default' id='8f7dbf54'>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='75fbaee5'/>
</member-type>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='mState' type-id='c4002944' visibility='default'/>
</data-member>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~SourceCode' mangled-name='_ZN7OpenNet10SourceCodeD4Ev' visibility='default' binding='global'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='2'>
<function-decl name='SetCode' mangled-name='_ZN7OpenNet10SourceCode7SetCodeEPKcj' visibility='default' binding='global'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='f0981eed'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='3'>
<function-decl name='SetCode' mangled-name='_ZN7OpenNet10SourceCode7SetCodeEPKc' visibility='default' binding='global'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='4'>
<function-decl name='AppendCode' mangled-name='_ZN7OpenNet10SourceCode10AppendCodeEPKcj' visibility='default' binding='global'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='f0981eed'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='5'>
<function-decl name='ResetCode' mangled-name='_ZN7OpenNet10SourceCode9ResetCodeEv' visibility='default' binding='global'>
<parameter type-id='71c65872' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='6'>
<function-decl name='SetArgumentCount' mangled-name='_ZN7OpenNet10SourceCode16SetArgumentCountEj' visibility='default' binding='global'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='f0981eed'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='7'>
<function-decl name='Edit_Replace' mangled-name='_ZN7OpenNet10SourceCode12Edit_ReplaceEPKcS2_' visibility='default' binding='global'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='80f4b756'/>
<return type-id='f0981eed'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='8'>
<function-decl name='Edit_Remove' mangled-name='_ZN7OpenNet10SourceCode11Edit_RemoveEPKc' visibility='default' binding='global'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='f0981eed'/>
</function-decl>
</member-function>
<member-function access='public' const='yes' vtable-offset='9'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet10SourceCode7DisplayEP8_IO_FILE' visibility='default' binding='global'>
<parameter type-id='464aa9cf' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='StatisticsProvider' size-in-bits='128' visibility='default' id='a7fd5f7a'>
<member-type access='public'>
<typedef-decl name='Counter_Callback' type-id='c3603b13' id='ec3e0ccb'/>
</member-type>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='mCounters' type-id='dc61c594' visibility='default'/>
</data-member>
<member-function access='protected' destructor='yes' vtable-offset='-1'>
<function-decl name='~StatisticsProvider' mangled-name='_ZN7OpenNet18StatisticsProviderD4Ev' visibility='default' binding='global'>
<parameter type-id='48e2ab88' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='0'>
<function-decl name='GetStatistics' mangled-name='_ZN7OpenNet18StatisticsProvider13GetStatisticsEPjjS1_b' visibility='default' binding='global'>
<parameter type-id='48e2ab88' is-artificial='yes'/>
<parameter type-id='807869d3'/>
<parameter type-id='f0981eed'/>
<parameter type-id='807869d3'/>
<parameter type-id='c894953d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='1'>
<function-decl name='ResetStatistics' mangled-name='_ZN7OpenNet18StatisticsProvider15ResetStatisticsEv' visibility='default' binding='global'>
<parameter type-id='48e2ab88' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='System' size-in-bits='8' visibility='default' id='036d25c1'>
<member-type access='public'>
<class-decl name='Config' size-in-bits='1024' is-struct='yes' visibility='default' id='37e8c1a3'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mPacketSize_byte' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mPacketLimit' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mReserved' type-id='b604cb74' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='Info' size-in-bits='512' is-struct='yes' visibility='default' id='b2ce5439'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mSystemId' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mReserved' type-id='b17f919c' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='State' size-in-bits='1024' is-struct='yes' visibility='default' id='384e00d2'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f78'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mRunning' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mReserved' type-id='f0981eed' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mFlags' type-id='e7f43f78' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mRunTime_ns' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mReserved' type-id='b604cb74' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='private' static='yes'>
<var-decl name='START_FLAG_LOOPBACK' type-id='20f5f452' mangled-name='_ZN7OpenNet6System19START_FLAG_LOOPBACKE' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='UserBuffer' size-in-bits='8' visibility='default' id='324943b9'/>
<enum-decl name='Status' id='a52161d5'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='STATUS_OK' value='0'/>
<enumerator name='STATUS_ADAPTER_ALREADY_CONNECTED' value='1'/>
<enumerator name='STATUS_ADAPTER_ERROR' value='2'/>
<enumerator name='STATUS_ADAPTER_NOT_CONNECTED' value='3'/>
<enumerator name='STATUS_ADAPTER_NOT_SET' value='4'/>
<enumerator name='STATUS_ADAPTER_RUNNING' value='5'/>
<enumerator name='STATUS_CANNOT_LISTEN' value='6'/>
<enumerator name='STATUS_CANNOT_OPEN_INPUT_FILE' value='7'/>
<enumerator name='STATUS_CANNOT_OPEN_OUTPUT_FILE' value='8'/>
<enumerator name='STATUS_CANNOT_READ_INPUT_FILE' value='9'/>
<enumerator name='STATUS_CANNOT_SEND' value='10'/>
<enumerator name='STATUS_CODE_ALREADY_SET' value='11'/>
<enumerator name='STATUS_CODE_NOT_SET' value='12'/>
<enumerator name='STATUS_DESTINATION_ALREADY_SET' value='13'/>
<enumerator name='STATUS_DESTINATION_NOT_SET' value='14'/>
<enumerator name='STATUS_EMPTY_CODE' value='15'/>
<enumerator name='STATUS_EMPTY_INPUT_FILE' value='16'/>
<enumerator name='STATUS_ERROR_CLOSING_INPUT_FILE' value='17'/>
<enumerator name='STATUS_ERROR_READING_INPUT_FILE' value='18'/>
<enumerator name='STATUS_ERROR_WRITING_OUTPUT_FILE' value='19'/>
<enumerator name='STATUS_EXCEPTION' value='20'/>
<enumerator name='STATUS_FILTER_ALREADY_SET' value='21'/>
<enumerator name='STATUS_FILTER_NOT_SET' value='22'/>
<enumerator name='STATUS_FILTER_SET' value='23'/>
<enumerator name='STATUS_INPUT_FILE_TOO_LARGE' value='24'/>
<enumerator name='STATUS_INVALID_ADAPTER' value='25'/>
<enumerator name='STATUS_INVALID_ARGUMENT' value='26'/>
<enumerator name='STATUS_INVALID_ARGUMENT_COUNT' value='27'/>
<enumerator name='STATUS_INVALID_CAPTURE' value='28'/>
<enumerator name='STATUS_INVALID_INDEX' value='29'/>
<enumerator name='STATUS_INVALID_MODEL' value='30'/>
<enumerator name='STATUS_INVALID_OFFSET' value='31'/>
<enumerator name='STATUS_INVALID_PROCESSOR' value='32'/>
<enumerator name='STATUS_INVALID_SHAPE' value='33'/>
<enumerator name='STATUS_INVALID_SIZE' value='34'/>
<enumerator name='STATUS_IOCTL_ERROR' value='35'/>
<enumerator name='STATUS_LAUNCH_STUCK' value='36'/>
<enumerator name='STATUS_MODEL_NOT_LOADED' value='37'/>
<enumerator name='STATUS_NAME_TOO_LONG' value='38'/>
<enumerator name='STATUS_NAME_TOO_SHORT' value='39'/>
<enumerator name='STATUS_NOT_ALLOWED_NULL_ARGUMENT' value='40'/>
<enumerator name='STATUS_NOT_ENOUGH_MEMORY' value='41'/>
<enumerator name='STATUS_NOT_SUPPORTED' value='42'/>
<enumerator name='STATUS_NO_ADAPTER_CONNECTED' value='43'/>
<enumerator name='STATUS_NO_DESTINATION_SET' value='44'/>
<enumerator name='STATUS_OPEN_CL_ERROR' value='45'/>
<enumerator name='STATUS_PACKET_GENERATOR_RUNNING' value='46'/>
<enumerator name='STATUS_PACKET_GENERATOR_STOPPED' value='47'/>
<enumerator name='STATUS_PACKET_TOO_LARGE' value='48'/>
<enumerator name='STATUS_PACKET_TOO_SMALL' value='49'/>
<enumerator name='STATUS_PROCESSOR_ALREADY_SET' value='50'/>
<enumerator name='STATUS_PROCESSOR_NOT_SET' value='51'/>
<enumerator name='STATUS_PROFILING_ALREADY_DISABLED' value='52'/>
<enumerator name='STATUS_PROFILING_ALREADY_ENABLED' value='53'/>
<enumerator name='STATUS_SYSTEM_ALREADY_STARTED' value='54'/>
<enumerator name='STATUS_SYSTEM_NOT_STARTED' value='55'/>
<enumerator name='STATUS_TIMEOUT' value='56'/>
<enumerator name='STATUS_TOO_MANY_ADAPTERS' value='57'/>
<enumerator name='STATUS_UNBOUND_ARGUMENT' value='58'/>
<enumerator name='STATUS_UNKNOWN_COUNTER' value='59'/>
<enumerator name='STATUS_NOT_IMPLEMENTED' value='60'/>
<enumerator name='STATUS_NOT_ALLOWER_NULL_ARGUMENT' value='40'/>
</enum-decl>
<class-decl name='EthernetAddress' size-in-bits='48' is-struct='yes' visibility='default' id='cdf8d3d1'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mAddress' type-id='0f562bd0' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='Flow' size-in-bits='4160' is-struct='yes' visibility='default' id='87c13108'>
<member-type access='public'>
<enum-decl name='EndReason' id='cb204c20'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='END_NONE' value='0'/>
<enumerator name='END_TIMEOUT' value='1'/>
<enumerator name='END_TCP_REUSE' value='2'/>
<enumerator name='END_FORCED' value='3'/>
<enumerator name='END_SHUTDOWN' value='4'/>
</enum-decl>
</member-type>
<member-type access='public'>
<enum-decl name='State' id='a451b230'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='STATE_NEW' value='0'/>
<enumerator name='STATE_ESTABLISHED' value='1'/>
<enumerator name='STATE_CLOSED' value='2'/>
</enum-decl>
</member-type>
<member-type access='public'>
<enum-decl name='Verdict' id='d497bbf8'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='VERDICT_NONE' value='0'/>
<enumerator name='VERDICT_DROP' value='1'/>
<enumerator name='VERDICT_REJECT' value='2'/>
<enumerator name='VERDICT_PASS' value='3'/>
</enum-decl>
</member-type>
<member-type access='public'>
<class-decl name='Side' size-in-bits='384' is-struct='yes' visibility='default' id='6bd8330f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mAddress' type-id='fa9986a5' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mPacketQty' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mSize_byte' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='mPort' type-id='149c6638' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='272'>
<var-decl name='mTcpFlags' type-id='b96825af' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='280'>
<var-decl name='mReserved' type-id='d69c819a' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f79'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mMidstream' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mHasPorts' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2'>
<var-decl name='mReserved' type-id='f0981eed' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mId' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mClient' type-id='6bd8330f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='mServer' type-id='6bd8330f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='mStart_ns' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='mEnd_ns' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='mLabel' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='mDropReason' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='mScore' type-id='a6c45d85' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1120'>
<var-decl name='mState' type-id='a451b230' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1152'>
<var-decl name='mVerdict' type-id='d497bbf8' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1184'>
<var-decl name='mEndReason' type-id='cb204c20' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1216'>
<var-decl name='mFlags' type-id='e7f43f79' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1248'>
<var-decl name='mVlans' type-id='45439f56' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1296'>
<var-decl name='mIpVersion' type-id='b96825af' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1304'>
<var-decl name='mProtocol' type-id='b96825af' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1312'>
<var-decl name='mIcmpType' type-id='b96825af' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1320'>
<var-decl name='mIcmpCode' type-id='b96825af' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1328'>
<var-decl name='mClientAdapter' type-id='b96825af' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1336'>
<var-decl name='mName' type-id='d1617432' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3392'>
<var-decl name='mSequence' type-id='bc47ccdc' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3456'>
<var-decl name='mSequenceLength' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3488'>
<var-decl name='mReserved' type-id='6a1343b2' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='StatisticsDescription' size-in-bits='256' is-struct='yes' visibility='default' id='238c956f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mName' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mUnit' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mLevel' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='mIsGauge' type-id='f0981eed' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mReserved' type-id='0d532ec1' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='KernelGroup' visibility='default' is-declaration-only='yes' id='3fededec'/>
<class-decl name='Observer' visibility='default' is-declaration-only='yes' id='0106751a'/>
<namespace-decl name='Internal'>
<class-decl name='CounterSet' visibility='default' is-declaration-only='yes' id='1e1227b5'/>
<class-decl name='KernelState' visibility='default' is-declaration-only='yes' id='a44aa459'/>
<class-decl name='ModelState' visibility='default' is-declaration-only='yes' id='d629b4ab'/>
<class-decl name='CompiledPatterns' is-struct='yes' visibility='default' is-declaration-only='yes' id='831f3981'/>
<class-decl name='LoadedNames' is-struct='yes' visibility='default' is-declaration-only='yes' id='8009b1a4'/>
<class-decl name='RevisionState' is-struct='yes' visibility='default' is-declaration-only='yes' id='4cf064a9'/>
</namespace-decl>
</namespace-decl>
<namespace-decl name='OpenNetK'>
<enum-decl name='Event_Type' id='5e181f91'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='EVENT_TYPE_BUFFER' value='0'/>
</enum-decl>
</namespace-decl>
<function-type id='24ce6f26'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='8fcc6f21'/>
<return type-id='c894953d'/>
</function-type>
<function-type id='eb24b1cc'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='f2b5e2ff'/>
<return type-id='c894953d'/>
</function-type>
<function-type id='8bb9ea6d'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='162147f0'/>
<parameter type-id='f0981eed'/>
<return type-id='48b5725f'/>
</function-type>
<function-type id='dec8294f'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='0be31f58'/>
<parameter type-id='9c313c2d'/>
<parameter type-id='9c313c2d'/>
<return type-id='48b5725f'/>
</function-type>
<function-type id='f55b9fd6'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='5e181f91'/>
<parameter type-id='9c313c2d'/>
<parameter type-id='8f92235e'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-type>
</abi-instr>
</abi-corpus>
