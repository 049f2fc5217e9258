<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libOpenNet.so.1'>
<elf-function-symbols>
<elf-symbol name='_ZN7OpenNet10FileWriter4OpenEPKcS2_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10FileWriter5CloseEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10FileWriter5WriteEPKvm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10FileWriterC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10FileWriterC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet10FileWriterC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10FileWriterD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10FileWriterD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet10FileWriterD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10PatternSet4LoadEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCode10AppendCodeEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCode10AppendCodeEPKcj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCode10AppendCodeERKS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCode11Edit_RemoveEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCode12Edit_ReplaceEPKcS2_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCode16SetArgumentCountEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCode7SetCodeEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCode7SetCodeEPKcj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCode7SetNameEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCode9ResetCodeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCodeC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCodeC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet10SourceCodeC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCodeD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCodeD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10SourceCodeD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet10SourceCodeD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10UserBuffer4ReadEjPvj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10UserBuffer5ClearEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10UserBuffer5WriteEjPKvj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10UserBuffer6DeleteEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10VerdictLog4OpenEPKcNS0_9SelectionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10VerdictLog5CloseEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10VerdictLog6ReopenEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10VerdictLog7ObserveERKNS_13FinishedBatchE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10VerdictLogC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10VerdictLogC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet10VerdictLogC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10VerdictLogD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10VerdictLogD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet10VerdictLogD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet10VerdictLogD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGraph10UserKernelERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERNS_9OperationE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGraph15OpenKernelGroupERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGraph15UserKernelGroupERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKSt6vectorINS_4CArgESaISA_EERKS9_INS_10KernelCallESaISF_EEPNS_11KernelGroupE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGraph16CloseKernelGroupEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGraph16UserKernelGroupKERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEjRKSt6vectorINS_4CArgESaISA_EERKS9_INS_14StackedTensorsESaISF_EERKS9_INS_10KernelCallESaISK_EERKS9_INS_6KerArgESaISP_EEPNS_11KernelGroupE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGraph17AddStackedTensorsERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKSt6vectorIS6_SaIS6_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGraph23CloseKernelGroupNoMergeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGraphC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGraphC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet11KernelGraphC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGraphD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGraphD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet11KernelGraphD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKNS_6TensorEm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4spanIKiLm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEi' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGroup3RunEPv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGroupC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGroupC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGroupC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet11KernelGroupC1EOS0_' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGroupC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet11KernelGroupC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGroupD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGroupD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet11KernelGroupD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet11KernelGroupaSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet12FlowObserverD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet12FlowObserverD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet12FlowObserverD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet12FlowObserverD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet13Capture_WriteEPKcPKNS_7Adapter12TracedPacketEPKS1_j' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14Kernel_Forward14AddDestinationEPNS_7AdapterE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14Kernel_Forward17RemoveDestinationEPNS_7AdapterE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14Kernel_Forward17ResetDestinationsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14Kernel_ForwardC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14Kernel_ForwardC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet14Kernel_ForwardC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14SequenceExport4OpenEPKcj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14SequenceExport5CloseEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14SequenceExport7ObserveEPKNS_4FlowEjb' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14SequenceExportC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14SequenceExportC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet14SequenceExportC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14SequenceExportD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14SequenceExportD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14SequenceExportD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet14SequenceExportD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14Status_DisplayENS_6StatusEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet14Status_GetNameENS_6StatusE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet15PacketGenerator10SetAdapterEPNS_7AdapterE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet15PacketGenerator11ResetConfigEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet15PacketGenerator4StopEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet15PacketGenerator5StartEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet15PacketGenerator6CreateEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet15PacketGenerator6DeleteEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet15PacketGenerator9SetConfigERKNS0_6ConfigE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet16DataType_GetNameENS_8DataTypeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet16DataType_GetSizeENS_8DataTypeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet16Function_Forward14AddDestinationEPNS_7AdapterE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet16Function_Forward17RemoveDestinationEPNS_7AdapterE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet16Function_Forward17ResetDestinationsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet16Function_ForwardC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet16Function_ForwardC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet16Function_ForwardC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet18GEMM_GetBestBlocksEPKNS_9ProcessorEPNS_17GEMMLHSMatrixInfoEPNS_17GEMMRHSMatrixInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet18StatisticsProvider10GetCounterEPKcPm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet18StatisticsProvider11GetCountersEPmjPjb' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet18StatisticsProvider13GetStatisticsEPjjS1_b' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet18StatisticsProvider13VisitCountersEPFvPvRKNS_21StatisticsDescriptionEmmES1_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet18StatisticsProvider15ResetStatisticsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet18StatisticsProviderC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet18StatisticsProviderC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet18StatisticsProviderC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet18StatisticsProviderD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet18StatisticsProviderD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet18StatisticsProviderD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet18StatisticsProviderD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet18StridedSliceKernel8ValidateEPKNS_10TensorInfoES3_RKSt6vectorIiSaIiEES8_S8_iii' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet18StridedSliceKernel9ConfigureEPKNS_6TensorEPS1_RKSt6vectorIiSaIiEES9_S9_iii' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet21Status_GetDescriptionENS_6StatusE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet21Status_GetLastMessageEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet21Status_SetLastMessageENS_6StatusEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet22Process_ExplainCrashesEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet23GEMMLowpReductionKernel8ValidateEPKNS_10TensorInfoES3_RKNS_17GEMMLHSMatrixInfoERKNS_15GEMMReshapeInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet23GEMMLowpReductionKernel8ValidateEPKNS_10TensorInfoES3_RKNS_17GEMMRHSMatrixInfoERKNS_15GEMMReshapeInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet23GEMMLowpReductionKernel9ConfigureEPKNS_6TensorEPS1_RKNS_17GEMMLHSMatrixInfoERKNS_15GEMMReshapeInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet23GEMMLowpReductionKernel9ConfigureEPKNS_6TensorEPS1_RKNS_17GEMMRHSMatrixInfoERKNS_15GEMMReshapeInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet25GEMMLowpOutputStageKernel18QuantizeMultiplierEdPiS1_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet25GEMMLowpOutputStageKernel8ValidateEPKNS_10TensorInfoERKNS_25GEMMLowpOutputStageInputsIS1_EES3_RKNS_15GEMMReshapeInfoERKNS_23GEMMLowpOutputStageInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet25GEMMLowpOutputStageKernel9ConfigureEPKNS_6TensorERKNS_25GEMMLowpOutputStageInputsIS1_EEPS1_RKNS_15GEMMReshapeInfoERKNS_23GEMMLowpOutputStageInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet26GEMMReshapeLHSMatrixKernel8ValidateEPKNS_10TensorInfoES3_RKNS_17GEMMLHSMatrixInfoEb' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet26GEMMReshapeLHSMatrixKernel9ConfigureEPKNS_6TensorEPS1_RKNS_17GEMMLHSMatrixInfoEb' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet26GEMMReshapeRHSMatrixKernel8ValidateEPKNS_10TensorInfoES3_RKNS_17GEMMRHSMatrixInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet26GEMMReshapeRHSMatrixKernel9ConfigureEPKNS_6TensorEPS1_RKNS_17GEMMRHSMatrixInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet29Process_ReserveStandardOutputEPP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet31Process_RegisterWarningCallbackEPFvPvPKcES0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet36GEMMLowpMatrixMultiplyReshapedKernel8ValidateEPKNS_10TensorInfoES3_S3_RKNS_17GEMMLHSMatrixInfoERKNS_17GEMMRHSMatrixInfoERKNS_15GEMMReshapeInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet36GEMMLowpMatrixMultiplyReshapedKernel9ConfigureEPKNS_6TensorES3_PS1_RKNS_17GEMMLHSMatrixInfoERKNS_17GEMMRHSMatrixInfoERKNS_15GEMMReshapeInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet5Model10LoadLabelsEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet5Model12SelectOutputEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet5Model3RunEPNS_9ProcessorEPKvjPf' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet5Model3RunEPNS_9ProcessorEPNS_10UserBufferEjS4_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet5Model4LoadEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet5Model4LoadEPKvj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet5Model9SetConfigERKNS0_6ConfigE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet5Model9SetLabelsEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet5ModelC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet5ModelC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet5ModelC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet5ModelD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet5ModelD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet5ModelD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Buffer10ClearEventEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Buffer10ReadPacketEjPvj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Buffer4WaitEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Kernel10ExpandCodeEPPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Kernel12GetCodeLinesEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Kernel15EnableProfilingEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Kernel15GetCommandQueueEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Kernel16DisableProfilingEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Kernel16GetCodeLineCountEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Kernel16SetCodeToForwardEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Kernel17SetUserKernelArgsEPPv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Kernel17SetUserKernelArgsEPv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Kernel21SetStaticUserArgumentEjPNS_10UserBufferE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Kernel6DefineEPKcS2_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6KernelC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6KernelC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet6KernelC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6KernelD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6KernelD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6KernelD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet6KernelD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System10Kernel_GetEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System10TrackFlowsERKNS_9FlowTable6ConfigE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System11Adapter_GetEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System12Adapter_OpenEPKcPPNS_7AdapterE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System12GetFlowTableEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System13Processor_GetEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System15Adapter_ConnectEPNS_7AdapterE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System16SetDpdkArgumentsEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System17Transaction_AbortEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System17Transaction_BeginEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System18Transaction_CommitEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System20Adapter_OpenCapturesEPKPKcjPPNS_7AdapterE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System4StopEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System4WaitEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System5StartEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System6CreateEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System6DeleteEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6System9SetConfigERKNS0_6ConfigE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Tensor10WriteBytesEmPKvm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6Tensor5WriteEPKvm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6TensorC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6TensorC1EPNS_9ProcessorERKNS_10TensorInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6TensorC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet6TensorC1EOS0_' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6TensorC2EPNS_9ProcessorERKNS_10TensorInfoE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet6TensorC1EPNS_9ProcessorERKNS_10TensorInfoE' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6TensorD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6TensorD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet6TensorD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6TensoraSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6WindowC1ERKNS_11TensorShapeES3_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet6WindowC2ERKNS_11TensorShapeES3_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet6WindowC1ERKNS_11TensorShapeES3_' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter10KeepInputsEjNS_5Model9InputFromE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter10Trace_StopEPv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter10Tx_DisableEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter11AddObserverEPNS_8ObserverE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter11ForcePcapngEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter11Packet_SendEPKvj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter11ResetConfigEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter11SetNameListEPKNS_8NameListE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter11SetPatternsEPKNS_10PatternSetE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter11Trace_StartEPKcPFbPvRKNS0_12TracedPacketEES3_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter12SetProcessorEPNS_9ProcessorE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter13Packet_SubmitEPKNS0_6PacketEjPj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter13SetNamePolicyENS0_10NamePolicyE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter14RemoveObserverEPNS_8ObserverE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter14ResetProcessorEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter14SetClassPolicyEPKcNS0_11ClassPolicyEf' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter14SetInputFilterEPNS_10SourceCodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter14SetKernelGroupEPNS_11KernelGroupE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter14SetScorePolicyEff' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter16ResetInputFilterEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter16SetPatternPolicyENS0_13PatternPolicyE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter16SetTunnelParsingEb' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter17AppendInputFilterEPNS_10SourceCodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter17SetUnparsedPolicyENS0_14UnparsedPolicyE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter18ReplaceInputFilterEPNS_10SourceCodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter20ReplaceInputFilterAtEjPNS_10SourceCodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter22Event_RegisterCallbackEPFvPvN8OpenNetK10Event_TypeEmjS1_ES1_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter23Packet_RegisterCallbackEPFvPvPKNS0_6PacketEjES1_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter7RestoreERKNS_8RevisionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter8SetMatchEPKcb' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter8SetModelEPNS_5ModelE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter9RestoreAtEjRKNS_8RevisionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter9SetConfigERKNS0_6ConfigE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter9SetMirrorEPS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter9Tx_EnableEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7FlowLog4OpenEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7FlowLog5CloseEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7FlowLog6ReopenEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7FlowLog7ObserveEPKNS_4FlowEjb' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7FlowLogC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7FlowLogC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet7FlowLogC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7FlowLogD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7FlowLogD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7FlowLogD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet7FlowLogD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8AlertLog4OpenEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8AlertLog5CloseEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8AlertLog6ReopenEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8AlertLog7ObserveERKNS_13FinishedBatchE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8AlertLogC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8AlertLogC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet8AlertLogC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8AlertLogD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8AlertLogD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8AlertLogD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet8AlertLogD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8Function15SetFunctionNameEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8FunctionC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8FunctionC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet8FunctionC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8FunctionD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8FunctionD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8FunctionD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet8FunctionD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8NameList4LoadEPKPKcj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8NameList4LoadEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8ObserverD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8ObserverD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8ObserverD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet8ObserverD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8RevisionC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8RevisionC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet8RevisionC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8RevisionD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet8RevisionD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet8RevisionD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9FlowTable11AddObserverEPNS_12FlowObserverE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9FlowTable14RemoveObserverEPNS_12FlowObserverE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9FlowTable4DropEm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation10SetLwsHintERKSt5arrayImLm3EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation12AddParameterERjmRKNS_6WindowE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation13GwsFromWindowERKNS_6WindowE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation15ConfigureKernelERKNS_10SourceCodeERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESB_RKSt6vectorINS0_9ParameterESaISD_EERKNS_6WindowE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation16AddArrayArgumentEjRjPKNS_6TensorERKSt6vectorImSaImEEjRKNS_6WindowE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation17AddTensorArgumentEjRjPKNS_6TensorERKNS_6WindowE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation18Add1DArrayArgumentERjPKNS_6TensorERKSt6vectorImSaImEEjRKNS_6WindowE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation19Add1DTensorArgumentERjPKNS_6TensorERKNS_6WindowE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation19Add2DTensorArgumentERjPKNS_6TensorERKNS_6WindowE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation19Add3DTensorArgumentERjPKNS_6TensorERKNS_6WindowE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation19Add4DTensorArgumentERjPKNS_6TensorERKNS_6WindowE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation19GetMaxWorkgroupSizeEPm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation21Add1DTensorArgumentIfEbRjPKNS_6TensorERKNS_6WindowE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation21Add2DTensorArgumentIfEbRjPKNS_6TensorERKNS_6WindowE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation3RunERKNS_6WindowEPv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation7EnqueueERKNS_6WindowEPv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation8AddBytesERjPKvm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation9GetKernelEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation9SetTargetENS_6TargetE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Operation9SetTargetEPKNS_9ProcessorE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9OperationC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9OperationC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9OperationC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet9OperationC1EOS0_' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9OperationC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet9OperationC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9OperationD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9OperationD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9OperationD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet9OperationD1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9OperationaSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Processor10GetContextEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Processor14LoadUserBufferEPKcj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Processor18AllocateUserBufferEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Processor7DisplayERKNS0_4InfoEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Processor9GetDeviceEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9Processor9SetConfigERKNS0_6ConfigE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9RowExport4OpenEPKcj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9RowExport5CloseEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9RowExport7ObserveERKNS_13FinishedBatchE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9RowExportC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9RowExportC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet9RowExportC1Ev' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9RowExportD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9RowExportD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9RowExportD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN7OpenNet9RowExportD1Ev' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10FileWriter9GetFormatEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10PatternSet7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10PatternSet8GetCountEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10SourceCode11Edit_SearchEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10SourceCode11GetCodeSizeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10SourceCode7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10SourceCode7GetCodeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10SourceCode7GetNameEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10TensorInfo13IsInitialisedEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10TensorInfo21GetFirstElementOffsetEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10TensorInfo7GetSizeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10TensorInfo9GetStrideEm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10UserBuffer7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet10UserBuffer7GetSizeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet11KernelGraph20StackedTensorsLookupERKSt6vectorINS_14StackedTensorsESaIS2_EERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEPm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet11KernelGroup12GetLaunchQtyEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet11KernelGroup12GetLocalSizeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet11KernelGroup7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet11TensorShape13GetElementQtyEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet11TensorShape7GetRankEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet13FinishedBatch11GetFileNameEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet13FinishedBatch12GetAdapterNoEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet13FinishedBatch13GetMatchCountEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet13FinishedBatch14GetPacketCountEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet13FinishedBatch8GetInputEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet13FinishedBatch8GetMatchEjj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet13FinishedBatch8IsMarkedEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet13FinishedBatch9GetFlowIdEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet13FinishedBatch9GetPacketEjPNS_7Adapter12TracedPacketE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet14Kernel_Forward7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet14SequenceExport18GetFlowIdsFileNameEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet15PacketGenerator7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet15PacketGenerator9GetConfigEPNS0_6ConfigE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet16Function_Forward7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet18StatisticsProvider16GetStatisticsQtyEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet18StatisticsProvider17DisplayStatisticsEPKjjP8_IO_FILEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet18StatisticsProvider25GetStatisticsDescriptionsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet5Model12GetInputSizeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet5Model13GetOutputSizeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet5Model17GetSelectedOutputEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet5Model7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet5Model8GetLabelEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet5Model9GetConfigEPNS0_6ConfigE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Buffer13GetPacketSizeEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Buffer14GetPacketCountEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Buffer14GetPacketEventEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Buffer20GetPacketDestinationEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Buffer7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Kernel11GetBuildLogEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Kernel14GetIncludePathEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Kernel15GetArgumentNameEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Kernel18IsProfilingEnabledEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Kernel21GetStaticUserArgumentEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Kernel7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6System10CheckFilesEPKPKcS4_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6System15Kernel_GetCountEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6System16Adapter_GetCountEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6System18Processor_GetCountEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6System7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6System7GetInfoEPNS0_4InfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6System8GetStateEPNS0_5StateE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6System9GetConfigEPNS0_6ConfigE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Tensor4ReadEPvm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Tensor7GetInfoEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Tensor9GetBufferEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet6Tensor9ReadBytesEmPvm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter10GetFailureEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter11IsConnectedEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter12GetAdapterNoEPj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter12GetInputFileEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter12GetProcessorEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter12TracedPacket7GetNameEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter16GetModelRevisionEPNS_8RevisionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter17GetFilterRevisionEPNS_8RevisionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter19GetFilterRevisionAtEjPNS_8RevisionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter19GetInputFilterCountEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter19GetNameListRevisionEPNS_8RevisionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter19GetPatternsRevisionEPNS_8RevisionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter7GetInfoEPNS0_4InfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter7GetNameEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter8GetStateEPNS0_5StateE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet7Adapter9GetConfigEPNS0_6ConfigE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet8Function15GetFunctionNameEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet8Function7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet8NameList6CoversEPKc' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet8NameList7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet8NameList8GetCountEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet8Revision11GetLoadTimeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet8Revision14ConfigureModelEPNS_5ModelE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet8Revision14GetModelConfigEPNS_5Model6ConfigE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet8Revision7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet8Revision7GetFileEj' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet8Revision7GetHashEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet8Revision7GetNameEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet8Revision9GetKernelEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet9FlowTable5VisitEPKcPFbPvRKNS_4FlowEES3_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet9FlowTable9GetConfigEPNS0_6ConfigE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet9Operation10GetLwsHintEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet9Operation11GetConfigIdEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet9Operation13GetBorderSizeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet9Operation16IsParallelisableEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet9Operation9GetTargetEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet9Operation9GetWindowEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet9Processor7DisplayEP8_IO_FILE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet9Processor7GetInfoEPNS0_4InfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet9Processor7GetNameEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet9Processor9GetConfigEPNS0_6ConfigE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZNK7OpenNet9RowExport24GetPacketNumbersFileNameEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZThn16_N7OpenNet6KernelD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZThn16_N7OpenNet6KernelD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
</elf-function-symbols>
<elf-variable-symbols>
<elf-symbol name='_ZN7OpenNet11TensorShape8MAX_RANKE' size='8' type='object-type' binding='gnu-unique-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter10MAX_QUEUESE' size='4' type='object-type' binding='gnu-unique-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet7Adapter11MAX_FILTERSE' size='4' type='object-type' binding='gnu-unique-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9FlowTable21MAX_STREAM_DEPTH_byteE' size='4' type='object-type' binding='gnu-unique-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZN7OpenNet9FlowTable9MAX_FLOWSE' size='4' type='object-type' binding='gnu-unique-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet10SourceCodeE' size='16' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet10VerdictLogE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet12CustomKernelE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet12FlowObserverE' size='16' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet14Kernel_ForwardE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet14SequenceExportE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet16Function_ForwardE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet18StatisticsProviderE' size='16' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet18StridedSliceKernelE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet23GEMMLowpReductionKernelE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet25GEMMLowpOutputStageKernelE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet26GEMMReshapeLHSMatrixKernelE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet26GEMMReshapeRHSMatrixKernelE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet36GEMMLowpMatrixMultiplyReshapedKernelE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet6KernelE' size='56' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet7AdapterE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet7FlowLogE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet8AlertLogE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet8FunctionE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet8ObserverE' size='16' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet9FlowTableE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet9OperationE' size='16' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTIN7OpenNet9RowExportE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet10SourceCodeE' size='23' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet10VerdictLogE' size='23' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet12CustomKernelE' size='25' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet12FlowObserverE' size='25' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet14Kernel_ForwardE' size='27' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet14SequenceExportE' size='27' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet16Function_ForwardE' size='29' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet18StatisticsProviderE' size='31' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet18StridedSliceKernelE' size='31' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet23GEMMLowpReductionKernelE' size='36' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet25GEMMLowpOutputStageKernelE' size='38' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet26GEMMReshapeLHSMatrixKernelE' size='39' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet26GEMMReshapeRHSMatrixKernelE' size='39' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet36GEMMLowpMatrixMultiplyReshapedKernelE' size='49' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet6KernelE' size='18' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet7AdapterE' size='19' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet7FlowLogE' size='19' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet8AlertLogE' size='20' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet8FunctionE' size='20' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet8ObserverE' size='20' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet9FlowTableE' size='21' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet9OperationE' size='21' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTSN7OpenNet9RowExportE' size='21' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet10SourceCodeE' size='96' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet10VerdictLogE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet12CustomKernelE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet12FlowObserverE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet14Kernel_ForwardE' size='160' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet14SequenceExportE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet16Function_ForwardE' size='96' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet18StatisticsProviderE' size='48' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet18StridedSliceKernelE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet23GEMMLowpReductionKernelE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet25GEMMLowpOutputStageKernelE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet26GEMMReshapeLHSMatrixKernelE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet26GEMMReshapeRHSMatrixKernelE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet36GEMMLowpMatrixMultiplyReshapedKernelE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet6KernelE' size='160' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet7AdapterE' size='48' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet7FlowLogE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet8AlertLogE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet8FunctionE' size='96' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet8ObserverE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet9FlowTableE' size='48' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet9OperationE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='_ZTVN7OpenNet9RowExportE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
</elf-variable-symbols>
<abi-instr address-size='64' path='Adapters/CMakeFiles/OpenNetAdapters.dir/Unity/unity_0_cxx.cxx' language='LANG_C_plus_plus_14'>
<namespace-decl name='OpenNet'>
<class-decl name='KernelGroup' size-in-bits='64' visibility='default' id='3fededec'>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='3352162d'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='52f49888' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet11KernelGroup7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet11KernelGroup7DisplayEP8_IO_FILE'>
<parameter type-id='8aff1021' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetLocalSize' mangled-name='_ZNK7OpenNet11KernelGroup12GetLocalSizeEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet11KernelGroup12GetLocalSizeEv'>
<parameter type-id='8aff1021' is-artificial='yes'/>
<return type-id='7a51dc7f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetLaunchQty' mangled-name='_ZNK7OpenNet11KernelGroup12GetLaunchQtyEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet11KernelGroup12GetLaunchQtyEv'>
<parameter type-id='8aff1021' is-artificial='yes'/>
<return type-id='7a51dc7f'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Run' mangled-name='_ZN7OpenNet11KernelGroup3RunEPv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroup3RunEPv'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='eaa32e2f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetArgument' mangled-name='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4spanIKiLm18446744073709551615EE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4spanIKiLm18446744073709551615EE'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='13a9aa92'/>
<parameter type-id='6332f8dd'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetArgument' mangled-name='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEi' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEi'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='13a9aa92'/>
<parameter type-id='3ff5601b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetArgument' mangled-name='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKNS_6TensorEm' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKNS_6TensorEm'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='13a9aa92'/>
<parameter type-id='ff206d38'/>
<parameter type-id='7a51dc7f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~KernelGroup' mangled-name='_ZN7OpenNet11KernelGroupD4Ev' visibility='default' binding='global'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~KernelGroup' mangled-name='_ZN7OpenNet11KernelGroupD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroupD2Ev'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='operator=' mangled-name='_ZN7OpenNet11KernelGroupaSEOS0_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroupaSEOS0_'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='13030530'/>
<return type-id='6974e436'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='KernelGroup' mangled-name='_ZN7OpenNet11KernelGroupC4EOS0_' visibility='default' binding='global'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='13030530'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='KernelGroup' mangled-name='_ZN7OpenNet11KernelGroupC2EOS0_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroupC2EOS0_'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='13030530'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='KernelGroup' mangled-name='_ZN7OpenNet11KernelGroupC4Ev' visibility='default' binding='global'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='KernelGroup' mangled-name='_ZN7OpenNet11KernelGroupC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroupC2Ev'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='NameList' size-in-bits='128' visibility='default' id='7f6e1b6b'>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='07bb8c14' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet8NameList7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8NameList7DisplayEP8_IO_FILE'>
<parameter type-id='21643cf2' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='Covers' mangled-name='_ZNK7OpenNet8NameList6CoversEPKc' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8NameList6CoversEPKc'>
<parameter type-id='21643cf2' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='c894953d'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetCount' mangled-name='_ZNK7OpenNet8NameList8GetCountEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8NameList8GetCountEv'>
<parameter type-id='21643cf2' is-artificial='yes'/>
<return type-id='9c313c2d'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Load' mangled-name='_ZN7OpenNet8NameList4LoadEPKPKcj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8NameList4LoadEPKPKcj'>
<parameter type-id='777ed82b' is-artificial='yes'/>
<parameter type-id='13956559'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Load' mangled-name='_ZN7OpenNet8NameList4LoadEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8NameList4LoadEPKc'>
<parameter type-id='777ed82b' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Observer' size-in-bits='64' visibility='default' id='0106751a'>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Observer' mangled-name='_ZN7OpenNet8ObserverD4Ev' visibility='default' binding='global'>
<parameter type-id='ce6b8118' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Observer' mangled-name='_ZN7OpenNet8ObserverD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8ObserverD0Ev'>
<parameter type-id='ce6b8118' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Observer' mangled-name='_ZN7OpenNet8ObserverD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8ObserverD2Ev'>
<parameter type-id='ce6b8118' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='2'>
<function-decl name='Observe' mangled-name='_ZN7OpenNet8Observer7ObserveERKNS_13FinishedBatchE' visibility='default' binding='global'>
<parameter type-id='ce6b8118' is-artificial='yes'/>
<parameter type-id='78212533'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='PatternSet' size-in-bits='128' visibility='default' id='c0b8eada'>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='92cb8f8f' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet10PatternSet7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10PatternSet7DisplayEP8_IO_FILE'>
<parameter type-id='5592dc35' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetCount' mangled-name='_ZNK7OpenNet10PatternSet8GetCountEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10PatternSet8GetCountEv'>
<parameter type-id='5592dc35' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Load' mangled-name='_ZN7OpenNet10PatternSet4LoadEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10PatternSet4LoadEPKc'>
<parameter type-id='24fbda58' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Processor' size-in-bits='8' visibility='default' id='007c51cc'>
<member-type access='public'>
<class-decl name='Config' size-in-bits='512' is-struct='yes' visibility='default' id='ffa38d46'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f72'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mProfilingEnabled' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mReserved' type-id='f0981eeb' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mFlags' type-id='e7f43f72' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mReserved' type-id='b17f919c' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='Info' size-in-bits='5888' is-struct='yes' visibility='default' id='1971c6f4'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f73'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mGpu' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mInPlace' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2'>
<var-decl name='mReserved' type-id='f0981eeb' visibility='default'/>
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
<var-decl name='mFlags' type-id='e7f43f73' visibility='default'/>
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
<member-function access='public' static='yes'>
<function-decl name='Display' mangled-name='_ZN7OpenNet9Processor7DisplayERKNS0_4InfoEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Processor7DisplayERKNS0_4InfoEP8_IO_FILE'>
<parameter type-id='520d2b35'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet9Processor7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Processor7DisplayEP8_IO_FILE'>
<parameter type-id='edb298b9' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='LoadUserBuffer' mangled-name='_ZN7OpenNet9Processor14LoadUserBufferEPKcj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Processor14LoadUserBufferEPKcj'>
<parameter type-id='54e74e3a' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='f0981eeb'/>
<return type-id='7c0479e1'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='AllocateUserBuffer' mangled-name='_ZN7OpenNet9Processor18AllocateUserBufferEj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Processor18AllocateUserBufferEj'>
<parameter type-id='54e74e3a' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='7c0479e1'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='GetDevice' mangled-name='_ZN7OpenNet9Processor9GetDeviceEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Processor9GetDeviceEv'>
<parameter type-id='54e74e3a' is-artificial='yes'/>
<return type-id='eaa32e2f'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='GetContext' mangled-name='_ZN7OpenNet9Processor10GetContextEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Processor10GetContextEv'>
<parameter type-id='54e74e3a' is-artificial='yes'/>
<return type-id='eaa32e2f'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetConfig' mangled-name='_ZN7OpenNet9Processor9SetConfigERKNS0_6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Processor9SetConfigERKNS0_6ConfigE'>
<parameter type-id='54e74e3a' is-artificial='yes'/>
<parameter type-id='68efaea7'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetConfig' mangled-name='_ZNK7OpenNet9Processor9GetConfigEPNS0_6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Processor9GetConfigEPNS0_6ConfigE'>
<parameter type-id='edb298b9' is-artificial='yes'/>
<parameter type-id='7739cf9c'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetInfo' mangled-name='_ZNK7OpenNet9Processor7GetInfoEPNS0_4InfoE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Processor7GetInfoEPNS0_4InfoE'>
<parameter type-id='edb298b9' is-artificial='yes'/>
<parameter type-id='89d4cc92'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetName' mangled-name='_ZNK7OpenNet9Processor7GetNameEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Processor7GetNameEv'>
<parameter type-id='edb298b9' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Revision' size-in-bits='64' visibility='default' id='f2c53f35'>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='f8501224' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet8Revision7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision7DisplayEP8_IO_FILE'>
<parameter type-id='4b600174' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='ConfigureModel' mangled-name='_ZNK7OpenNet8Revision14ConfigureModelEPNS_5ModelE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision14ConfigureModelEPNS_5ModelE'>
<parameter type-id='4b600174' is-artificial='yes'/>
<parameter type-id='ffda027d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetModelConfig' mangled-name='_ZNK7OpenNet8Revision14GetModelConfigEPNS_5Model6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision14GetModelConfigEPNS_5Model6ConfigE'>
<parameter type-id='4b600174' is-artificial='yes'/>
<parameter type-id='3a381087'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetKernel' mangled-name='_ZNK7OpenNet8Revision9GetKernelEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision9GetKernelEv'>
<parameter type-id='4b600174' is-artificial='yes'/>
<return type-id='41654ba5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetLoadTime' mangled-name='_ZNK7OpenNet8Revision11GetLoadTimeEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision11GetLoadTimeEv'>
<parameter type-id='4b600174' is-artificial='yes'/>
<return type-id='9c313c2d'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetHash' mangled-name='_ZNK7OpenNet8Revision7GetHashEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision7GetHashEv'>
<parameter type-id='4b600174' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetFile' mangled-name='_ZNK7OpenNet8Revision7GetFileEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision7GetFileEj'>
<parameter type-id='4b600174' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetName' mangled-name='_ZNK7OpenNet8Revision7GetNameEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision7GetNameEv'>
<parameter type-id='4b600174' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~Revision' mangled-name='_ZN7OpenNet8RevisionD4Ev' visibility='default' binding='global'>
<parameter type-id='6bf27805' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~Revision' mangled-name='_ZN7OpenNet8RevisionD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8RevisionD2Ev'>
<parameter type-id='6bf27805' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Revision' mangled-name='_ZN7OpenNet8RevisionC4Ev' visibility='default' binding='global'>
<parameter type-id='6bf27805' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Revision' mangled-name='_ZN7OpenNet8RevisionC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8RevisionC2Ev'>
<parameter type-id='6bf27805' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='SourceCode' size-in-bits='128' visibility='default' id='8f7dbf54'>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='75fbaee5'/>
</member-type>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='mState' type-id='c4002944' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='Edit_Search' mangled-name='_ZNK7OpenNet10SourceCode11Edit_SearchEPKc' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10SourceCode11Edit_SearchEPKc'>
<parameter type-id='464aa9cf' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetName' mangled-name='_ZNK7OpenNet10SourceCode7GetNameEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10SourceCode7GetNameEv'>
<parameter type-id='464aa9cf' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetName' mangled-name='_ZN7OpenNet10SourceCode7SetNameEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode7SetNameEPKc'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetCodeSize' mangled-name='_ZNK7OpenNet10SourceCode11GetCodeSizeEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10SourceCode11GetCodeSizeEv'>
<parameter type-id='464aa9cf' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetCode' mangled-name='_ZNK7OpenNet10SourceCode7GetCodeEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10SourceCode7GetCodeEv'>
<parameter type-id='464aa9cf' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='AppendCode' mangled-name='_ZN7OpenNet10SourceCode10AppendCodeERKS0_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode10AppendCodeERKS0_'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='4a4ab01b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='AppendCode' mangled-name='_ZN7OpenNet10SourceCode10AppendCodeEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode10AppendCodeEPKc'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='SourceCode' mangled-name='_ZN7OpenNet10SourceCodeC4Ev' visibility='default' binding='global'>
<parameter type-id='71c65872' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='SourceCode' mangled-name='_ZN7OpenNet10SourceCodeC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCodeC2Ev'>
<parameter type-id='71c65872' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~SourceCode' mangled-name='_ZN7OpenNet10SourceCodeD4Ev' visibility='default' binding='global'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~SourceCode' mangled-name='_ZN7OpenNet10SourceCodeD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCodeD0Ev'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~SourceCode' mangled-name='_ZN7OpenNet10SourceCodeD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCodeD2Ev'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='2'>
<function-decl name='SetCode' mangled-name='_ZN7OpenNet10SourceCode7SetCodeEPKcj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode7SetCodeEPKcj'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='3'>
<function-decl name='SetCode' mangled-name='_ZN7OpenNet10SourceCode7SetCodeEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode7SetCodeEPKc'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='4'>
<function-decl name='AppendCode' mangled-name='_ZN7OpenNet10SourceCode10AppendCodeEPKcj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode10AppendCodeEPKcj'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='5'>
<function-decl name='ResetCode' mangled-name='_ZN7OpenNet10SourceCode9ResetCodeEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode9ResetCodeEv'>
<parameter type-id='71c65872' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='6'>
<function-decl name='SetArgumentCount' mangled-name='_ZN7OpenNet10SourceCode16SetArgumentCountEj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode16SetArgumentCountEj'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='7'>
<function-decl name='Edit_Replace' mangled-name='_ZN7OpenNet10SourceCode12Edit_ReplaceEPKcS2_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode12Edit_ReplaceEPKcS2_'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='80f4b756'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='8'>
<function-decl name='Edit_Remove' mangled-name='_ZN7OpenNet10SourceCode11Edit_RemoveEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode11Edit_RemoveEPKc'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' const='yes' vtable-offset='9'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet10SourceCode7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10SourceCode7DisplayEP8_IO_FILE'>
<parameter type-id='464aa9cf' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<function-decl name='Capture_Write' mangled-name='_ZN7OpenNet13Capture_WriteEPKcPKNS_7Adapter12TracedPacketEPKS1_j' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet13Capture_WriteEPKcPKNS_7Adapter12TracedPacketEPKS1_j'>
<parameter type-id='80f4b756'/>
<parameter type-id='8bcc68d5'/>
<parameter type-id='13956559'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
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
</namespace-decl>
</abi-instr>
<abi-instr address-size='64' path='OpenNet/Core/CMakeFiles/OpenNetCore.dir/Unity/unity_0_cxx.cxx' language='LANG_C_plus_plus_14'>
<type-decl name='bool' size-in-bits='8' id='c894953d'/>
<type-decl name='char' size-in-bits='8' id='a84c031d'/>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='8' id='89feb1ec'>
<subrange length='1' type-id='f0981eec' id='52f813b4'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='160' id='664ac0b7'>
<subrange length='20' type-id='f0981eec' id='fdca39cf'/>
</array-type-def>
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
<var-decl name='_cur_column' type-id='f0981eed' visibility='default'/>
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
<typedef-decl name='_IO_lock_t' type-id='48b5725f' id='bb4788fa'/>
<typedef-decl name='__off64_t' type-id='95e97e5f' id='724e4de6'/>
<typedef-decl name='__off_t' type-id='95e97e5f' id='79989e9c'/>
<typedef-decl name='__uint64_t' type-id='f0981eec' id='8910171f'/>
<typedef-decl name='size_t' type-id='f0981eec' id='b59d7dce'/>
<typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
<type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
<type-decl name='unsigned int' size-in-bits='32' id='f0981eeb'/>
<array-type-def dimensions='1' type-id='f0981eeb' size-in-bits='64' id='0d532ec1'>
<subrange length='2' type-id='f0981eec' id='52efc4ef'/>
</array-type-def>
<type-decl name='unsigned long int' size-in-bits='64' id='f0981eec'/>
<type-decl name='unsigned short int' size-in-bits='16' id='f0981eed'/>
<pointer-type-def type-id='aa12d1ba' id='822cd80b'/>
<pointer-type-def type-id='822cd80b' id='0d983bf3'/>
<reference-type-def kind='lvalue' type-id='bd34de59' id='65967245'/>
<pointer-type-def type-id='bd34de59' id='69967891'/>
<pointer-type-def type-id='18a23c7a' id='1ed9f948'/>
<pointer-type-def type-id='1e1227b5' id='4dac9465'/>
<reference-type-def kind='lvalue' type-id='8f7dbf54' id='75c65ebe'/>
<pointer-type-def type-id='8f7dbf54' id='71c65872'/>
<pointer-type-def type-id='75fbaee5' id='6a1138c5'/>
<reference-type-def kind='lvalue' type-id='a7fd5f7a' id='44e2a53c'/>
<pointer-type-def type-id='a7fd5f7a' id='48e2ab88'/>
<pointer-type-def type-id='ec1ed955' id='dca988a5'/>
<pointer-type-def type-id='a4036571' id='570f8c59'/>
<pointer-type-def type-id='bb4788fa' id='cecf4ea7'/>
<pointer-type-def type-id='010ae0b9' id='e4c6fa61'/>
<pointer-type-def type-id='79bd3751' id='c65a1f29'/>
<pointer-type-def type-id='a84c031d' id='26a90f95'/>
<qualified-type-def type-id='bd34de59' const='yes' id='697de436'/>
<reference-type-def kind='lvalue' type-id='697de436' id='212e0530'/>
<pointer-type-def type-id='697de436' id='2d2e1814'/>
<qualified-type-def type-id='8f7dbf54' const='yes' id='b973cc7f'/>
<reference-type-def kind='lvalue' type-id='b973cc7f' id='4a4ab01b'/>
<pointer-type-def type-id='b973cc7f' id='464aa9cf'/>
<qualified-type-def type-id='238c956f' const='yes' id='d8775a6e'/>
<reference-type-def kind='lvalue' type-id='d8775a6e' id='0be31f58'/>
<pointer-type-def type-id='d8775a6e' id='07e3190c'/>
<qualified-type-def type-id='a7fd5f7a' const='yes' id='c55cf4d1'/>
<reference-type-def kind='lvalue' type-id='c55cf4d1' id='a855a0d5'/>
<pointer-type-def type-id='c55cf4d1' id='ac55a721'/>
<qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
<pointer-type-def type-id='9b45d938' id='80f4b756'/>
<qualified-type-def type-id='e73f59aa' const='yes' id='78eb887a'/>
<qualified-type-def type-id='9e06edb8' const='yes' id='e56b1888'/>
<qualified-type-def type-id='d3168568' const='yes' id='cf66a3f8'/>
<qualified-type-def type-id='7a3c99f3' const='yes' id='7b3fa443'/>
<qualified-type-def type-id='83bf1443' const='yes' id='47fd9c93'/>
<qualified-type-def type-id='8eff3143' const='yes' id='8f139a93'/>
<qualified-type-def type-id='f0981eeb' const='yes' id='20f5f452'/>
<pointer-type-def type-id='20f5f452' id='5b2fd8e8'/>
<pointer-type-def type-id='9c313c2d' id='5d6479ae'/>
<pointer-type-def type-id='f0981eeb' id='807869d3'/>
<pointer-type-def type-id='dec8294f' id='c3603b13'/>
<pointer-type-def type-id='fda39aa9' id='8102f025'/>
<pointer-type-def type-id='48b5725f' id='eaa32e2f'/>
<class-decl name='_IO_codecvt' is-struct='yes' visibility='default' is-declaration-only='yes' id='a4036571'/>
<class-decl name='_IO_marker' is-struct='yes' visibility='default' is-declaration-only='yes' id='010ae0b9'/>
<class-decl name='_IO_wide_data' is-struct='yes' visibility='default' is-declaration-only='yes' id='79bd3751'/>
<type-decl name='void' id='48b5725f'/>
<namespace-decl name='std'>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::FileWriter::State, std::default_delete&lt;OpenNet::FileWriter::State&gt; &gt;' size-in-bits='64' visibility='default' id='6ad666a7'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::FileWriter::State, std::default_delete&lt;OpenNet::FileWriter::State&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='508cfea4'>
<member-type access='public'>
<typedef-decl name='type' type-id='1ed9f948' id='8109da2b'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='8109da2b' id='76825383'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='11d44930' visibility='default'/>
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
<class-decl name='tuple&lt;OpenNet::FileWriter::State*, std::default_delete&lt;OpenNet::FileWriter::State&gt; &gt;' size-in-bits='64' visibility='default' id='11d44930'>
<base-class access='public' layout-offset-in-bits='0' type-id='1264a0f6'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::Internal::CounterSet*, std::default_delete&lt;OpenNet::Internal::CounterSet&gt; &gt;' size-in-bits='64' visibility='default' id='cc6975fe'>
<base-class access='public' layout-offset-in-bits='0' type-id='6c3d597c'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::SourceCode::State*, std::default_delete&lt;OpenNet::SourceCode::State&gt; &gt;' size-in-bits='64' visibility='default' id='282b8f2e'>
<base-class access='public' layout-offset-in-bits='0' type-id='c9168ecc'/>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::FileWriter::State, std::default_delete&lt;OpenNet::FileWriter::State&gt; &gt;' size-in-bits='64' visibility='default' id='f12236c4'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='39541460' id='7a3c99f3'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='76825383' id='257f8688'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='41bab4eb' visibility='default'/>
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
<class-decl name='_Head_base&lt;0, OpenNet::FileWriter::State*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='01936bc1'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='1ed9f948' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::Internal::CounterSet*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='8f4ecbec'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='4dac9465' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::SourceCode::State*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='72dae96c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='6a1138c5' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::FileWriter::State&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='d95a77c7'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='39541460' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::Internal::CounterSet&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='b2c68ce2'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='6e9ac2d5' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::SourceCode::State&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='94201914'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='5864a155' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::FileWriter::State*, std::default_delete&lt;OpenNet::FileWriter::State&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='1264a0f6'>
<base-class access='public' layout-offset-in-bits='0' type-id='fb9999e2'/>
<base-class access='private' layout-offset-in-bits='0' type-id='01936bc1'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='fb9999e2' id='e73f59aa'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::Internal::CounterSet*, std::default_delete&lt;OpenNet::Internal::CounterSet&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='6c3d597c'>
<base-class access='public' layout-offset-in-bits='0' type-id='848b342b'/>
<base-class access='private' layout-offset-in-bits='0' type-id='8f4ecbec'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='848b342b' id='9e06edb8'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::SourceCode::State*, std::default_delete&lt;OpenNet::SourceCode::State&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='c9168ecc'>
<base-class access='public' layout-offset-in-bits='0' type-id='1db16d5b'/>
<base-class access='private' layout-offset-in-bits='0' type-id='72dae96c'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='1db16d5b' id='d3168568'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::FileWriter::State&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='fb9999e2'>
<base-class access='private' layout-offset-in-bits='0' type-id='d95a77c7'/>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::Internal::CounterSet&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='848b342b'>
<base-class access='private' layout-offset-in-bits='0' type-id='b2c68ce2'/>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::SourceCode::State&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='1db16d5b'>
<base-class access='private' layout-offset-in-bits='0' type-id='94201914'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::FileWriter::State, std::default_delete&lt;OpenNet::FileWriter::State&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='41bab4eb'>
<base-class access='public' layout-offset-in-bits='0' type-id='6ad666a7'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::Internal::CounterSet, std::default_delete&lt;OpenNet::Internal::CounterSet&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='a35bfba3'>
<base-class access='public' layout-offset-in-bits='0' type-id='13efadc7'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::SourceCode::State, std::default_delete&lt;OpenNet::SourceCode::State&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='971a6c53'>
<base-class access='public' layout-offset-in-bits='0' type-id='cdba9947'/>
</class-decl>
<class-decl name='default_delete&lt;OpenNet::FileWriter::State&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='39541460'/>
<class-decl name='default_delete&lt;OpenNet::Internal::CounterSet&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='6e9ac2d5'/>
<class-decl name='default_delete&lt;OpenNet::SourceCode::State&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='5864a155'/>
<typedef-decl name='size_t' type-id='f0981eec' id='7a51dc7f'/>
</namespace-decl>
<namespace-decl name='OpenNet'>
<class-decl name='FileWriter' size-in-bits='64' visibility='default' id='bd34de59'>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='18a23c7a'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='f12236c4' visibility='default'/>
</data-member>
<member-function access='public'>
<function-decl name='Close' mangled-name='_ZN7OpenNet10FileWriter5CloseEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10FileWriter5CloseEv'>
<parameter type-id='69967891' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Write' mangled-name='_ZN7OpenNet10FileWriter5WriteEPKvm' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10FileWriter5WriteEPKvm'>
<parameter type-id='69967891' is-artificial='yes'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='7a51dc7f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetFormat' mangled-name='_ZNK7OpenNet10FileWriter9GetFormatEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10FileWriter9GetFormatEv'>
<parameter type-id='2d2e1814' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Open' mangled-name='_ZN7OpenNet10FileWriter4OpenEPKcS2_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10FileWriter4OpenEPKcS2_'>
<parameter type-id='69967891' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~FileWriter' mangled-name='_ZN7OpenNet10FileWriterD4Ev' visibility='default' binding='global'>
<parameter type-id='69967891' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~FileWriter' mangled-name='_ZN7OpenNet10FileWriterD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10FileWriterD2Ev'>
<parameter type-id='69967891' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='FileWriter' mangled-name='_ZN7OpenNet10FileWriterC4Ev' visibility='default' binding='global'>
<parameter type-id='69967891' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='FileWriter' mangled-name='_ZN7OpenNet10FileWriterC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10FileWriterC2Ev'>
<parameter type-id='69967891' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='SourceCode' size-in-bits='128' visibility='default' id='8f7dbf54'>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='75fbaee5'/>
</member-type>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='mState' type-id='c4002944' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='Edit_Search' mangled-name='_ZNK7OpenNet10SourceCode11Edit_SearchEPKc' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10SourceCode11Edit_SearchEPKc'>
<parameter type-id='464aa9cf' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetName' mangled-name='_ZNK7OpenNet10SourceCode7GetNameEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10SourceCode7GetNameEv'>
<parameter type-id='464aa9cf' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetName' mangled-name='_ZN7OpenNet10SourceCode7SetNameEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode7SetNameEPKc'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetCodeSize' mangled-name='_ZNK7OpenNet10SourceCode11GetCodeSizeEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10SourceCode11GetCodeSizeEv'>
<parameter type-id='464aa9cf' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetCode' mangled-name='_ZNK7OpenNet10SourceCode7GetCodeEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10SourceCode7GetCodeEv'>
<parameter type-id='464aa9cf' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='AppendCode' mangled-name='_ZN7OpenNet10SourceCode10AppendCodeERKS0_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode10AppendCodeERKS0_'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='4a4ab01b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='AppendCode' mangled-name='_ZN7OpenNet10SourceCode10AppendCodeEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode10AppendCodeEPKc'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='SourceCode' mangled-name='_ZN7OpenNet10SourceCodeC4Ev' visibility='default' binding='global'>
<parameter type-id='71c65872' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='SourceCode' mangled-name='_ZN7OpenNet10SourceCodeC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCodeC2Ev'>
<parameter type-id='71c65872' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~SourceCode' mangled-name='_ZN7OpenNet10SourceCodeD4Ev' visibility='default' binding='global'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~SourceCode' mangled-name='_ZN7OpenNet10SourceCodeD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCodeD0Ev'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~SourceCode' mangled-name='_ZN7OpenNet10SourceCodeD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCodeD2Ev'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='2'>
<function-decl name='SetCode' mangled-name='_ZN7OpenNet10SourceCode7SetCodeEPKcj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode7SetCodeEPKcj'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='3'>
<function-decl name='SetCode' mangled-name='_ZN7OpenNet10SourceCode7SetCodeEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode7SetCodeEPKc'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='4'>
<function-decl name='AppendCode' mangled-name='_ZN7OpenNet10SourceCode10AppendCodeEPKcj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode10AppendCodeEPKcj'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='5'>
<function-decl name='ResetCode' mangled-name='_ZN7OpenNet10SourceCode9ResetCodeEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode9ResetCodeEv'>
<parameter type-id='71c65872' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='6'>
<function-decl name='SetArgumentCount' mangled-name='_ZN7OpenNet10SourceCode16SetArgumentCountEj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode16SetArgumentCountEj'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='7'>
<function-decl name='Edit_Replace' mangled-name='_ZN7OpenNet10SourceCode12Edit_ReplaceEPKcS2_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode12Edit_ReplaceEPKcS2_'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='80f4b756'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='8'>
<function-decl name='Edit_Remove' mangled-name='_ZN7OpenNet10SourceCode11Edit_RemoveEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10SourceCode11Edit_RemoveEPKc'>
<parameter type-id='71c65872' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' const='yes' vtable-offset='9'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet10SourceCode7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10SourceCode7DisplayEP8_IO_FILE'>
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
<member-function access='public' const='yes'>
<function-decl name='DisplayStatistics' mangled-name='_ZNK7OpenNet18StatisticsProvider17DisplayStatisticsEPKjjP8_IO_FILEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet18StatisticsProvider17DisplayStatisticsEPKjjP8_IO_FILEj'>
<parameter type-id='ac55a721' is-artificial='yes'/>
<parameter type-id='5b2fd8e8'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='822cd80b'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='VisitCounters' mangled-name='_ZN7OpenNet18StatisticsProvider13VisitCountersEPFvPvRKNS_21StatisticsDescriptionEmmES1_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet18StatisticsProvider13VisitCountersEPFvPvRKNS_21StatisticsDescriptionEmmES1_'>
<parameter type-id='48e2ab88' is-artificial='yes'/>
<parameter type-id='ec3e0ccb'/>
<parameter type-id='eaa32e2f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='GetCounter' mangled-name='_ZN7OpenNet18StatisticsProvider10GetCounterEPKcPm' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet18StatisticsProvider10GetCounterEPKcPm'>
<parameter type-id='48e2ab88' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='5d6479ae'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='GetCounters' mangled-name='_ZN7OpenNet18StatisticsProvider11GetCountersEPmjPjb' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet18StatisticsProvider11GetCountersEPmjPjb'>
<parameter type-id='48e2ab88' is-artificial='yes'/>
<parameter type-id='5d6479ae'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='807869d3'/>
<parameter type-id='c894953d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetStatisticsDescriptions' mangled-name='_ZNK7OpenNet18StatisticsProvider25GetStatisticsDescriptionsEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet18StatisticsProvider25GetStatisticsDescriptionsEv'>
<parameter type-id='ac55a721' is-artificial='yes'/>
<return type-id='07e3190c'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetStatisticsQty' mangled-name='_ZNK7OpenNet18StatisticsProvider16GetStatisticsQtyEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet18StatisticsProvider16GetStatisticsQtyEv'>
<parameter type-id='ac55a721' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='protected' constructor='yes'>
<function-decl name='StatisticsProvider' mangled-name='_ZN7OpenNet18StatisticsProviderC4Ev' visibility='default' binding='global'>
<parameter type-id='48e2ab88' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected' constructor='yes'>
<function-decl name='StatisticsProvider' mangled-name='_ZN7OpenNet18StatisticsProviderC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet18StatisticsProviderC2Ev'>
<parameter type-id='48e2ab88' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected' destructor='yes' vtable-offset='-1'>
<function-decl name='~StatisticsProvider' mangled-name='_ZN7OpenNet18StatisticsProviderD4Ev' visibility='default' binding='global'>
<parameter type-id='48e2ab88' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected' destructor='yes' vtable-offset='-1'>
<function-decl name='~StatisticsProvider' mangled-name='_ZN7OpenNet18StatisticsProviderD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet18StatisticsProviderD0Ev'>
<parameter type-id='48e2ab88' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected' destructor='yes' vtable-offset='-1'>
<function-decl name='~StatisticsProvider' mangled-name='_ZN7OpenNet18StatisticsProviderD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet18StatisticsProviderD2Ev'>
<parameter type-id='48e2ab88' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='0'>
<function-decl name='GetStatistics' mangled-name='_ZN7OpenNet18StatisticsProvider13GetStatisticsEPjjS1_b' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet18StatisticsProvider13GetStatisticsEPjjS1_b'>
<parameter type-id='48e2ab88' is-artificial='yes'/>
<parameter type-id='807869d3'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='807869d3'/>
<parameter type-id='c894953d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='1'>
<function-decl name='ResetStatistics' mangled-name='_ZN7OpenNet18StatisticsProvider15ResetStatisticsEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet18StatisticsProvider15ResetStatisticsEv'>
<parameter type-id='48e2ab88' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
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
<class-decl name='StatisticsDescription' size-in-bits='256' is-struct='yes' visibility='default' id='238c956f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mName' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mUnit' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mLevel' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='mIsGauge' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mReserved' type-id='0d532ec1' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='Warning_Callback' type-id='8102f025' id='3fe6778d'/>
<function-decl name='Process_ExplainCrashes' mangled-name='_ZN7OpenNet22Process_ExplainCrashesEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet22Process_ExplainCrashesEv'>
<return type-id='a52161d5'/>
</function-decl>
<function-decl name='Status_GetLastMessage' mangled-name='_ZN7OpenNet21Status_GetLastMessageEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet21Status_GetLastMessageEv'>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='Status_SetLastMessage' mangled-name='_ZN7OpenNet21Status_SetLastMessageENS_6StatusEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet21Status_SetLastMessageENS_6StatusEPKc'>
<parameter type-id='a52161d5'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
<namespace-decl name='Internal'>
<class-decl name='CounterSet' visibility='default' is-declaration-only='yes' id='1e1227b5'/>
</namespace-decl>
<function-decl name='Process_ReserveStandardOutput' mangled-name='_ZN7OpenNet29Process_ReserveStandardOutputEPP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet29Process_ReserveStandardOutputEPP8_IO_FILE'>
<parameter type-id='0d983bf3'/>
<return type-id='a52161d5'/>
</function-decl>
<function-decl name='Status_GetName' mangled-name='_ZN7OpenNet14Status_GetNameENS_6StatusE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet14Status_GetNameENS_6StatusE'>
<parameter type-id='a52161d5'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='Status_GetDescription' mangled-name='_ZN7OpenNet21Status_GetDescriptionENS_6StatusE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet21Status_GetDescriptionENS_6StatusE'>
<parameter type-id='a52161d5'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='Status_Display' mangled-name='_ZN7OpenNet14Status_DisplayENS_6StatusEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet14Status_DisplayENS_6StatusEP8_IO_FILE'>
<parameter type-id='a52161d5'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
<function-decl name='Process_RegisterWarningCallback' mangled-name='_ZN7OpenNet31Process_RegisterWarningCallbackEPFvPvPKcES0_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet31Process_RegisterWarningCallbackEPFvPvPKcES0_'>
<parameter type-id='3fe6778d'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-decl>
</namespace-decl>
<function-type id='dec8294f'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='0be31f58'/>
<parameter type-id='9c313c2d'/>
<parameter type-id='9c313c2d'/>
<return type-id='48b5725f'/>
</function-type>
<function-type id='fda39aa9'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='80f4b756'/>
<return type-id='48b5725f'/>
</function-type>
</abi-instr>
<abi-instr address-size='64' path='OpenNet/Device/CMakeFiles/OpenNetDevice.dir/Unity/unity_0_cxx.cxx' language='LANG_C_plus_plus_14'>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1024' id='e3204322'>
<subrange length='128' type-id='f0981eec' id='1eb1687a'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='256' id='16dc656a'>
<subrange length='32' type-id='f0981eec' id='ae5bde82'/>
</array-type-def>
<typedef-decl name='__uint32_t' type-id='f0981eeb' id='62f1140c'/>
<typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
<type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='1024' id='6f10c3ff'>
<subrange length='128' type-id='f0981eec' id='1eb1687a'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='480' id='b17f919c'>
<subrange length='60' type-id='f0981eec' id='b114e3c3'/>
</array-type-def>
<reference-type-def kind='lvalue' type-id='007c51cc' id='48e73b56'/>
<pointer-type-def type-id='007c51cc' id='54e74e3a'/>
<pointer-type-def type-id='ffa38d46' id='7739cf9c'/>
<pointer-type-def type-id='1971c6f4' id='89d4cc92'/>
<reference-type-def kind='lvalue' type-id='324943b9' id='78047395'/>
<pointer-type-def type-id='324943b9' id='7c0479e1'/>
<qualified-type-def type-id='007c51cc' const='yes' id='b96f9c29'/>
<reference-type-def kind='lvalue' type-id='b96f9c29' id='f9b2ab9d'/>
<pointer-type-def type-id='b96f9c29' id='edb298b9'/>
<qualified-type-def type-id='ffa38d46' const='yes' id='34471b3b'/>
<reference-type-def kind='lvalue' type-id='34471b3b' id='68efaea7'/>
<qualified-type-def type-id='1971c6f4' const='yes' id='7abf3d31'/>
<reference-type-def kind='lvalue' type-id='7abf3d31' id='520d2b35'/>
<qualified-type-def type-id='324943b9' const='yes' id='44683f2e'/>
<reference-type-def kind='lvalue' type-id='44683f2e' id='b81b3998'/>
<pointer-type-def type-id='44683f2e' id='b41b334c'/>
<namespace-decl name='OpenNet'>
<class-decl name='Processor' size-in-bits='8' visibility='default' id='007c51cc'>
<member-type access='public'>
<class-decl name='Config' size-in-bits='512' is-struct='yes' visibility='default' id='ffa38d46'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f72'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mProfilingEnabled' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mReserved' type-id='f0981eeb' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mFlags' type-id='e7f43f72' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mReserved' type-id='b17f919c' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='Info' size-in-bits='5888' is-struct='yes' visibility='default' id='1971c6f4'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f73'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mGpu' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mInPlace' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2'>
<var-decl name='mReserved' type-id='f0981eeb' visibility='default'/>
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
<var-decl name='mFlags' type-id='e7f43f73' visibility='default'/>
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
<member-function access='public' static='yes'>
<function-decl name='Display' mangled-name='_ZN7OpenNet9Processor7DisplayERKNS0_4InfoEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Processor7DisplayERKNS0_4InfoEP8_IO_FILE'>
<parameter type-id='520d2b35'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet9Processor7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Processor7DisplayEP8_IO_FILE'>
<parameter type-id='edb298b9' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='LoadUserBuffer' mangled-name='_ZN7OpenNet9Processor14LoadUserBufferEPKcj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Processor14LoadUserBufferEPKcj'>
<parameter type-id='54e74e3a' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='f0981eeb'/>
<return type-id='7c0479e1'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='AllocateUserBuffer' mangled-name='_ZN7OpenNet9Processor18AllocateUserBufferEj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Processor18AllocateUserBufferEj'>
<parameter type-id='54e74e3a' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='7c0479e1'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='GetDevice' mangled-name='_ZN7OpenNet9Processor9GetDeviceEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Processor9GetDeviceEv'>
<parameter type-id='54e74e3a' is-artificial='yes'/>
<return type-id='eaa32e2f'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='GetContext' mangled-name='_ZN7OpenNet9Processor10GetContextEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Processor10GetContextEv'>
<parameter type-id='54e74e3a' is-artificial='yes'/>
<return type-id='eaa32e2f'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetConfig' mangled-name='_ZN7OpenNet9Processor9SetConfigERKNS0_6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Processor9SetConfigERKNS0_6ConfigE'>
<parameter type-id='54e74e3a' is-artificial='yes'/>
<parameter type-id='68efaea7'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetConfig' mangled-name='_ZNK7OpenNet9Processor9GetConfigEPNS0_6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Processor9GetConfigEPNS0_6ConfigE'>
<parameter type-id='edb298b9' is-artificial='yes'/>
<parameter type-id='7739cf9c'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetInfo' mangled-name='_ZNK7OpenNet9Processor7GetInfoEPNS0_4InfoE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Processor7GetInfoEPNS0_4InfoE'>
<parameter type-id='edb298b9' is-artificial='yes'/>
<parameter type-id='89d4cc92'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetName' mangled-name='_ZNK7OpenNet9Processor7GetNameEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Processor7GetNameEv'>
<parameter type-id='edb298b9' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='UserBuffer' size-in-bits='8' visibility='default' id='324943b9'>
<member-function access='public'>
<function-decl name='Delete' mangled-name='_ZN7OpenNet10UserBuffer6DeleteEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10UserBuffer6DeleteEv'>
<parameter type-id='7c0479e1' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet10UserBuffer7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10UserBuffer7DisplayEP8_IO_FILE'>
<parameter type-id='b41b334c' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Write' mangled-name='_ZN7OpenNet10UserBuffer5WriteEjPKvj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10UserBuffer5WriteEjPKvj'>
<parameter type-id='7c0479e1' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Read' mangled-name='_ZN7OpenNet10UserBuffer4ReadEjPvj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10UserBuffer4ReadEjPvj'>
<parameter type-id='7c0479e1' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Clear' mangled-name='_ZN7OpenNet10UserBuffer5ClearEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10UserBuffer5ClearEv'>
<parameter type-id='7c0479e1' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetSize' mangled-name='_ZNK7OpenNet10UserBuffer7GetSizeEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10UserBuffer7GetSizeEv'>
<parameter type-id='b41b334c' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
</class-decl>
</namespace-decl>
</abi-instr>
<abi-instr address-size='64' path='OpenNet/Model/CMakeFiles/OpenNetModel.dir/Unity/unity_0_cxx.cxx' language='LANG_C_plus_plus_14'>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='448' id='de076c27'>
<subrange length='56' type-id='f0981eec' id='f8137894'/>
</array-type-def>
<pointer-type-def type-id='d629b4ab' id='725bcb9b'/>
<reference-type-def kind='lvalue' type-id='da1e0ead' id='f3d9ef99'/>
<pointer-type-def type-id='da1e0ead' id='ffda027d'/>
<pointer-type-def type-id='ea13fe6f' id='3a381087'/>
<qualified-type-def type-id='da1e0ead' const='yes' id='6ee5f884'/>
<reference-type-def kind='lvalue' type-id='6ee5f884' id='36066706'/>
<pointer-type-def type-id='6ee5f884' id='420679ea'/>
<qualified-type-def type-id='ea13fe6f' const='yes' id='22cde32e'/>
<reference-type-def kind='lvalue' type-id='22cde32e' id='d21c6598'/>
<qualified-type-def type-id='80190700' const='yes' id='5a31e2ac'/>
<qualified-type-def type-id='5e770084' const='yes' id='a8665e14'/>
<qualified-type-def type-id='0206bd07' const='yes' id='75fb7e17'/>
<namespace-decl name='std'>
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
<class-decl name='tuple&lt;OpenNet::Internal::ModelState*, std::default_delete&lt;OpenNet::Internal::ModelState&gt; &gt;' size-in-bits='64' visibility='default' id='3bee8b6a'>
<base-class access='public' layout-offset-in-bits='0' type-id='d69eace8'/>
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
<class-decl name='_Head_base&lt;0, OpenNet::Internal::ModelState*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='dbd99f6a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='725bcb9b' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::Internal::ModelState&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='dcc8ba14'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='d8c04d7b' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::Internal::ModelState*, std::default_delete&lt;OpenNet::Internal::ModelState&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='d69eace8'>
<base-class access='public' layout-offset-in-bits='0' type-id='5bb86225'/>
<base-class access='private' layout-offset-in-bits='0' type-id='dbd99f6a'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='5bb86225' id='5e770084'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::Internal::ModelState&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='5bb86225'>
<base-class access='private' layout-offset-in-bits='0' type-id='dcc8ba14'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::Internal::ModelState, std::default_delete&lt;OpenNet::Internal::ModelState&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='0d4c5b77'>
<base-class access='public' layout-offset-in-bits='0' type-id='23c353d3'/>
</class-decl>
<class-decl name='default_delete&lt;OpenNet::Internal::ModelState&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='d8c04d7b'/>
</namespace-decl>
<namespace-decl name='OpenNet'>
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
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet5Model7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet5Model7DisplayEP8_IO_FILE'>
<parameter type-id='420679ea' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Run' mangled-name='_ZN7OpenNet5Model3RunEPNS_9ProcessorEPNS_10UserBufferEjS4_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet5Model3RunEPNS_9ProcessorEPNS_10UserBufferEjS4_'>
<parameter type-id='ffda027d' is-artificial='yes'/>
<parameter type-id='54e74e3a'/>
<parameter type-id='7c0479e1'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='7c0479e1'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Run' mangled-name='_ZN7OpenNet5Model3RunEPNS_9ProcessorEPKvjPf' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet5Model3RunEPNS_9ProcessorEPKvjPf'>
<parameter type-id='ffda027d' is-artificial='yes'/>
<parameter type-id='54e74e3a'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='361f7a7d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetConfig' mangled-name='_ZN7OpenNet5Model9SetConfigERKNS0_6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet5Model9SetConfigERKNS0_6ConfigE'>
<parameter type-id='ffda027d' is-artificial='yes'/>
<parameter type-id='d21c6598'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetConfig' mangled-name='_ZNK7OpenNet5Model9GetConfigEPNS0_6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet5Model9GetConfigEPNS0_6ConfigE'>
<parameter type-id='420679ea' is-artificial='yes'/>
<parameter type-id='3a381087'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='LoadLabels' mangled-name='_ZN7OpenNet5Model10LoadLabelsEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet5Model10LoadLabelsEPKc'>
<parameter type-id='ffda027d' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetLabels' mangled-name='_ZN7OpenNet5Model9SetLabelsEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet5Model9SetLabelsEPKc'>
<parameter type-id='ffda027d' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetLabel' mangled-name='_ZNK7OpenNet5Model8GetLabelEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet5Model8GetLabelEj'>
<parameter type-id='420679ea' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetOutputSize' mangled-name='_ZNK7OpenNet5Model13GetOutputSizeEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet5Model13GetOutputSizeEv'>
<parameter type-id='420679ea' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetInputSize' mangled-name='_ZNK7OpenNet5Model12GetInputSizeEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet5Model12GetInputSizeEv'>
<parameter type-id='420679ea' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetSelectedOutput' mangled-name='_ZNK7OpenNet5Model17GetSelectedOutputEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet5Model17GetSelectedOutputEv'>
<parameter type-id='420679ea' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SelectOutput' mangled-name='_ZN7OpenNet5Model12SelectOutputEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet5Model12SelectOutputEPKc'>
<parameter type-id='ffda027d' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Load' mangled-name='_ZN7OpenNet5Model4LoadEPKvj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet5Model4LoadEPKvj'>
<parameter type-id='ffda027d' is-artificial='yes'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Load' mangled-name='_ZN7OpenNet5Model4LoadEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet5Model4LoadEPKc'>
<parameter type-id='ffda027d' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~Model' mangled-name='_ZN7OpenNet5ModelD4Ev' visibility='default' binding='global'>
<parameter type-id='ffda027d' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~Model' mangled-name='_ZN7OpenNet5ModelD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet5ModelD2Ev'>
<parameter type-id='ffda027d' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Model' mangled-name='_ZN7OpenNet5ModelC4Ev' visibility='default' binding='global'>
<parameter type-id='ffda027d' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Model' mangled-name='_ZN7OpenNet5ModelC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet5ModelC2Ev'>
<parameter type-id='ffda027d' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<namespace-decl name='Internal'>
<class-decl name='ModelState' visibility='default' is-declaration-only='yes' id='d629b4ab'/>
</namespace-decl>
</namespace-decl>
</abi-instr>
<abi-instr address-size='64' path='OpenNet/Observe/CMakeFiles/OpenNetObserve.dir/Unity/unity_0_cxx.cxx' language='LANG_C_plus_plus_14'>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2048' id='d1617432'>
<subrange length='256' type-id='f0981eec' id='36e5b9fa'/>
</array-type-def>
<typedef-decl name='__uint16_t' type-id='f0981eed' id='253c2d2a'/>
<typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
<typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
<typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
<array-type-def dimensions='1' type-id='149c6638' size-in-bits='512' id='157cb76e'>
<subrange length='32' type-id='f0981eec' id='ae5bde82'/>
</array-type-def>
<array-type-def dimensions='1' type-id='149c6638' size-in-bits='48' id='45439f56'>
<subrange length='3' type-id='f0981eec' id='56f209d2'/>
</array-type-def>
<array-type-def dimensions='1' type-id='b96825af' size-in-bits='128' id='fa9986a5'>
<subrange length='16' type-id='f0981eec' id='848d0938'/>
</array-type-def>
<array-type-def dimensions='1' type-id='b96825af' size-in-bits='48' id='0f562bd0'>
<subrange length='6' type-id='f0981eec' id='52fa524b'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='896' id='b604cb74'>
<subrange length='112' type-id='f0981eec' id='17c6c021'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='928' id='b60f58d0'>
<subrange length='116' type-id='f0981eec' id='17cfba7d'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='104' id='d69c819a'>
<subrange length='13' type-id='f0981eec' id='487fded1'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='1184' id='c0c86aa9'>
<subrange length='148' type-id='f0981eec' id='f51d2a58'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='672' id='6a1343b2'>
<subrange length='84' type-id='f0981eec' id='b4081261'/>
</array-type-def>
<pointer-type-def type-id='317866c7' id='818ed67f'/>
<pointer-type-def type-id='52869385' id='0b0419d5'/>
<pointer-type-def type-id='3812a983' id='f88e9da3'/>
<pointer-type-def type-id='56322f68' id='81230dde'/>
<pointer-type-def type-id='e7a5c1c8' id='e54c249e'/>
<pointer-type-def type-id='654cde34' id='079f6b42'/>
<pointer-type-def type-id='c2529e05' id='991d2e95'/>
<reference-type-def kind='lvalue' type-id='9c53a7fa' id='a9188a7c'/>
<pointer-type-def type-id='9c53a7fa' id='ad1890c8'/>
<reference-type-def kind='lvalue' type-id='b1a2771a' id='fd7cb23c'/>
<pointer-type-def type-id='b1a2771a' id='017cb888'/>
<pointer-type-def type-id='65fb6a1a' id='8fed3198'/>
<pointer-type-def type-id='2ca19893' id='aca18cd3'/>
<pointer-type-def type-id='e95349f2' id='2135f3d0'/>
<pointer-type-def type-id='0106751a' id='ce6b8118'/>
<pointer-type-def type-id='f2c53f35' id='6bf27805'/>
<pointer-type-def type-id='048525f2' id='9dc45000'/>
<pointer-type-def type-id='4e5b3bbb' id='4fe7ce2b'/>
<pointer-type-def type-id='31a40c8b' id='98e067bb'/>
<pointer-type-def type-id='d564155c' id='49b3569a'/>
<pointer-type-def type-id='1ca01755' id='0e3ecad5'/>
<pointer-type-def type-id='ee976456' id='13ed642c'/>
<pointer-type-def type-id='24ce6f26' id='427007e8'/>
<qualified-type-def type-id='317866c7' const='yes' id='bd69a4be'/>
<pointer-type-def type-id='bd69a4be' id='c14e14fc'/>
<qualified-type-def type-id='52869385' const='yes' id='08180b0c'/>
<reference-type-def kind='lvalue' type-id='08180b0c' id='e7d9931e'/>
<qualified-type-def type-id='e4f9e673' const='yes' id='c3824e7a'/>
<pointer-type-def type-id='c3824e7a' id='162147f0'/>
<qualified-type-def type-id='e7a5c1c8' const='yes' id='eb680cdd'/>
<reference-type-def kind='lvalue' type-id='eb680cdd' id='8fcc6f21'/>
<pointer-type-def type-id='eb680cdd' id='8bcc68d5'/>
<qualified-type-def type-id='9c53a7fa' const='yes' id='7ecd9c9d'/>
<reference-type-def kind='lvalue' type-id='7ecd9c9d' id='58adba61'/>
<pointer-type-def type-id='7ecd9c9d' id='54adb415'/>
<qualified-type-def type-id='b1a2771a' const='yes' id='c40711c7'/>
<reference-type-def kind='lvalue' type-id='c40711c7' id='78212533'/>
<pointer-type-def type-id='c40711c7' id='84213817'/>
<qualified-type-def type-id='87c13108' const='yes' id='62d02c43'/>
<pointer-type-def type-id='62d02c43' id='f6b5e94b'/>
<qualified-type-def type-id='f2c53f35' const='yes' id='0a33b116'/>
<reference-type-def kind='lvalue' type-id='0a33b116' id='3f5fee90'/>
<qualified-type-def type-id='048525f2' const='yes' id='bda5e643'/>
<pointer-type-def type-id='bda5e643' id='f529b74b'/>
<qualified-type-def type-id='31a40c8b' const='yes' id='94f85804'/>
<pointer-type-def type-id='94f85804' id='b0f2d06a'/>
<qualified-type-def type-id='a6c45d85' const='yes' id='73f3791e'/>
<pointer-type-def type-id='73f3791e' id='bc47ccdc'/>
<qualified-type-def type-id='6763c548' const='yes' id='267fdf98'/>
<qualified-type-def type-id='67f1a218' const='yes' id='3236ef28'/>
<qualified-type-def type-id='44c90130' const='yes' id='e728be40'/>
<qualified-type-def type-id='cf0d28b2' const='yes' id='1cee7882'/>
<qualified-type-def type-id='30039092' const='yes' id='a2dff522'/>
<qualified-type-def type-id='8bafe303' const='yes' id='ac10a713'/>
<qualified-type-def type-id='76bbfc73' const='yes' id='34a24803'/>
<qualified-type-def type-id='6f1061eb' const='yes' id='9854a23b'/>
<qualified-type-def type-id='8438ab6f' const='yes' id='56b6223f'/>
<qualified-type-def type-id='619c9567' const='yes' id='f4825077'/>
<pointer-type-def type-id='8bb9ea6d' id='b0bd14b1'/>
<pointer-type-def type-id='f55b9fd6' id='8f024510'/>
<namespace-decl name='std'>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::AlertLog::State, std::default_delete&lt;OpenNet::AlertLog::State&gt; &gt;' size-in-bits='64' visibility='default' id='2f578467'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::AlertLog::State, std::default_delete&lt;OpenNet::AlertLog::State&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='d6c1fc4c'>
<member-type access='public'>
<typedef-decl name='type' type-id='991d2e95' id='748ff273'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='748ff273' id='611da22b'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='8791b382' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::FlowLog::State, std::default_delete&lt;OpenNet::FlowLog::State&gt; &gt;' size-in-bits='64' visibility='default' id='42663fa7'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::FlowLog::State, std::default_delete&lt;OpenNet::FlowLog::State&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='8d2829a4'>
<member-type access='public'>
<typedef-decl name='type' type-id='aca18cd3' id='eee5b48b'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='eee5b48b' id='49ecb6a3'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='59fff5ce' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::RowExport::State, std::default_delete&lt;OpenNet::RowExport::State&gt; &gt;' size-in-bits='64' visibility='default' id='383b739f'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::RowExport::State, std::default_delete&lt;OpenNet::RowExport::State&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='dadba5ac'>
<member-type access='public'>
<typedef-decl name='type' type-id='4fe7ce2b' id='8b468d93'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='8b468d93' id='a7a75f63'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='bf2a722e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::SequenceExport::State, std::default_delete&lt;OpenNet::SequenceExport::State&gt; &gt;' size-in-bits='64' visibility='default' id='b819fb3b'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::SequenceExport::State, std::default_delete&lt;OpenNet::SequenceExport::State&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='7c5eb0d4'>
<member-type access='public'>
<typedef-decl name='type' type-id='49b3569a' id='78fe8d5b'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='78fe8d5b' id='a7e0e1c7'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='1d69f5ac' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::VerdictLog::State, std::default_delete&lt;OpenNet::VerdictLog::State&gt; &gt;' size-in-bits='64' visibility='default' id='960f1983'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::VerdictLog::State, std::default_delete&lt;OpenNet::VerdictLog::State&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='d9aa5ff4'>
<member-type access='public'>
<typedef-decl name='type' type-id='13ed642c' id='ef23c46b'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='ef23c46b' id='3c88dcdf'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='5eed6aa4' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='tuple&lt;OpenNet::AlertLog::State*, std::default_delete&lt;OpenNet::AlertLog::State&gt; &gt;' size-in-bits='64' visibility='default' id='8791b382'>
<base-class access='public' layout-offset-in-bits='0' type-id='bbcee2e8'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::FlowLog::State*, std::default_delete&lt;OpenNet::FlowLog::State&gt; &gt;' size-in-bits='64' visibility='default' id='59fff5ce'>
<base-class access='public' layout-offset-in-bits='0' type-id='fb078f0c'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::RowExport::State*, std::default_delete&lt;OpenNet::RowExport::State&gt; &gt;' size-in-bits='64' visibility='default' id='bf2a722e'>
<base-class access='public' layout-offset-in-bits='0' type-id='f5235c4c'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::SequenceExport::State*, std::default_delete&lt;OpenNet::SequenceExport::State&gt; &gt;' size-in-bits='64' visibility='default' id='1d69f5ac'>
<base-class access='public' layout-offset-in-bits='0' type-id='bd20561a'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::VerdictLog::State*, std::default_delete&lt;OpenNet::VerdictLog::State&gt; &gt;' size-in-bits='64' visibility='default' id='5eed6aa4'>
<base-class access='public' layout-offset-in-bits='0' type-id='36a8769a'/>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::AlertLog::State, std::default_delete&lt;OpenNet::AlertLog::State&gt; &gt;' size-in-bits='64' visibility='default' id='bcb65b9c'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='1c4cf9b5' id='8bafe303'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='611da22b' id='1b902fd8'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='478cf52b' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::FlowLog::State, std::default_delete&lt;OpenNet::FlowLog::State&gt; &gt;' size-in-bits='64' visibility='default' id='117a5a8c'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='0490ae8b' id='76bbfc73'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='49ecb6a3' id='4f5ef208'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='c4c4b90b' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::RowExport::State, std::default_delete&lt;OpenNet::RowExport::State&gt; &gt;' size-in-bits='64' visibility='default' id='42ecd0fc'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='bd4ad0a3' id='6f1061eb'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='a7a75f63' id='2669ac50'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='95ef6c13' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::SequenceExport::State, std::default_delete&lt;OpenNet::SequenceExport::State&gt; &gt;' size-in-bits='64' visibility='default' id='4de9e628'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='7586e8ea' id='8438ab6f'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='a7e0e1c7' id='b4731fb4'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='befae8cf' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::VerdictLog::State, std::default_delete&lt;OpenNet::VerdictLog::State&gt; &gt;' size-in-bits='64' visibility='default' id='08082310'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='1713d624' id='619c9567'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='3c88dcdf' id='4395f85c'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='3494a517' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::AlertLog::State*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='0e36ac00'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='991d2e95' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::FlowLog::State*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='749a341e'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='aca18cd3' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::RowExport::State*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='4869970e'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='4fe7ce2b' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::SequenceExport::State*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='ffd0a7c3'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='49b3569a' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::VerdictLog::State*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='a0ee9ff9'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='13ed642c' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::AlertLog::State&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='2c0ff870'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='1c4cf9b5' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::FlowLog::State&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='0043d388'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='0490ae8b' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::RowExport::State&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='c6d86298'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='bd4ad0a3' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::SequenceExport::State&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='9c1cb149'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='7586e8ea' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::VerdictLog::State&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='4f901a43'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='1713d624' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::AlertLog::State*, std::default_delete&lt;OpenNet::AlertLog::State&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='bbcee2e8'>
<base-class access='public' layout-offset-in-bits='0' type-id='6b372c0b'/>
<base-class access='private' layout-offset-in-bits='0' type-id='0e36ac00'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='6b372c0b' id='6763c548'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::FlowLog::State*, std::default_delete&lt;OpenNet::FlowLog::State&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='fb078f0c'>
<base-class access='public' layout-offset-in-bits='0' type-id='74ee6ea5'/>
<base-class access='private' layout-offset-in-bits='0' type-id='749a341e'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='74ee6ea5' id='67f1a218'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::RowExport::State*, std::default_delete&lt;OpenNet::RowExport::State&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='f5235c4c'>
<base-class access='public' layout-offset-in-bits='0' type-id='7185b37d'/>
<base-class access='private' layout-offset-in-bits='0' type-id='4869970e'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='7185b37d' id='44c90130'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::SequenceExport::State*, std::default_delete&lt;OpenNet::SequenceExport::State&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='bd20561a'>
<base-class access='public' layout-offset-in-bits='0' type-id='09a68e68'/>
<base-class access='private' layout-offset-in-bits='0' type-id='ffd0a7c3'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='09a68e68' id='cf0d28b2'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::VerdictLog::State*, std::default_delete&lt;OpenNet::VerdictLog::State&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='36a8769a'>
<base-class access='public' layout-offset-in-bits='0' type-id='33e9a3be'/>
<base-class access='private' layout-offset-in-bits='0' type-id='a0ee9ff9'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='33e9a3be' id='30039092'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::AlertLog::State&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='6b372c0b'>
<base-class access='private' layout-offset-in-bits='0' type-id='2c0ff870'/>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::FlowLog::State&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='74ee6ea5'>
<base-class access='private' layout-offset-in-bits='0' type-id='0043d388'/>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::RowExport::State&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='7185b37d'>
<base-class access='private' layout-offset-in-bits='0' type-id='c6d86298'/>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::SequenceExport::State&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='09a68e68'>
<base-class access='private' layout-offset-in-bits='0' type-id='9c1cb149'/>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::VerdictLog::State&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='33e9a3be'>
<base-class access='private' layout-offset-in-bits='0' type-id='4f901a43'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::AlertLog::State, std::default_delete&lt;OpenNet::AlertLog::State&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='478cf52b'>
<base-class access='public' layout-offset-in-bits='0' type-id='2f578467'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::FlowLog::State, std::default_delete&lt;OpenNet::FlowLog::State&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='c4c4b90b'>
<base-class access='public' layout-offset-in-bits='0' type-id='42663fa7'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::RowExport::State, std::default_delete&lt;OpenNet::RowExport::State&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='95ef6c13'>
<base-class access='public' layout-offset-in-bits='0' type-id='383b739f'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::SequenceExport::State, std::default_delete&lt;OpenNet::SequenceExport::State&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='befae8cf'>
<base-class access='public' layout-offset-in-bits='0' type-id='b819fb3b'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::VerdictLog::State, std::default_delete&lt;OpenNet::VerdictLog::State&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='3494a517'>
<base-class access='public' layout-offset-in-bits='0' type-id='960f1983'/>
</class-decl>
<class-decl name='default_delete&lt;OpenNet::AlertLog::State&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='1c4cf9b5'/>
<class-decl name='default_delete&lt;OpenNet::FlowLog::State&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='0490ae8b'/>
<class-decl name='default_delete&lt;OpenNet::RowExport::State&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='bd4ad0a3'/>
<class-decl name='default_delete&lt;OpenNet::SequenceExport::State&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='7586e8ea'/>
<class-decl name='default_delete&lt;OpenNet::VerdictLog::State&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='1713d624'/>
</namespace-decl>
<namespace-decl name='OpenNetK'>
<enum-decl name='Event_Type' id='5e181f91'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='EVENT_TYPE_BUFFER' value='0'/>
</enum-decl>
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
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f74'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mStaged' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mBusyPoll' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2'>
<var-decl name='mLinkFollow' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3'>
<var-decl name='mReserved' type-id='f0981eeb' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mBufferQty' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mPacketSize_byte' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mBatchSize' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='mFlags' type-id='e7f43f74' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mFileSize_MB' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='mFileQty' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mQueueQty' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='mCoreQty' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='mCores' type-id='157cb76e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='mOnFailure' type-id='0405757f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='800'>
<var-decl name='mLaunchLimit_ms' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='mThreadQty' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='864'>
<var-decl name='mReserved' type-id='c0c86aa9' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='Info' size-in-bits='2048' is-struct='yes' visibility='default' id='3812a983'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f75'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mCanReceive' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mCanSend' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2'>
<var-decl name='mReserved' type-id='f0981eeb' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mEthernetAddress' type-id='cdf8d3d1' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mFlags' type-id='e7f43f75' visibility='default'/>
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
<var-decl name='mSize_byte' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mTimestamp_ns' type-id='9c313c2d' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='State' size-in-bits='1024' is-struct='yes' visibility='default' id='56322f68'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f76'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mLinkUp' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mFailed' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2'>
<var-decl name='mReserved' type-id='f0981eeb' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mFlags' type-id='e7f43f76' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mAdapterNo' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mSpeed_Mb_s' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='mQueueQty' type-id='f0981eeb' visibility='default'/>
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
<var-decl name='mWireSize_byte' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='mLinkType' type-id='f0981eeb' visibility='default'/>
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
<member-function access='public' const='yes'>
<function-decl name='GetName' mangled-name='_ZNK7OpenNet7Adapter12TracedPacket7GetNameEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter12TracedPacket7GetNameEv'>
<parameter type-id='8bcc68d5' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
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
<member-function access='public'>
<function-decl name='RestoreAt' mangled-name='_ZN7OpenNet7Adapter9RestoreAtEjRKNS_8RevisionE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter9RestoreAtEjRKNS_8RevisionE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='3f5fee90'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Restore' mangled-name='_ZN7OpenNet7Adapter7RestoreERKNS_8RevisionE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter7RestoreERKNS_8RevisionE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='3f5fee90'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetPatternsRevision' mangled-name='_ZNK7OpenNet7Adapter19GetPatternsRevisionEPNS_8RevisionE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter19GetPatternsRevisionEPNS_8RevisionE'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<parameter type-id='6bf27805'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetNameListRevision' mangled-name='_ZNK7OpenNet7Adapter19GetNameListRevisionEPNS_8RevisionE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter19GetNameListRevisionEPNS_8RevisionE'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<parameter type-id='6bf27805'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetModelRevision' mangled-name='_ZNK7OpenNet7Adapter16GetModelRevisionEPNS_8RevisionE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter16GetModelRevisionEPNS_8RevisionE'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<parameter type-id='6bf27805'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetFilterRevisionAt' mangled-name='_ZNK7OpenNet7Adapter19GetFilterRevisionAtEjPNS_8RevisionE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter19GetFilterRevisionAtEjPNS_8RevisionE'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='6bf27805'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetFilterRevision' mangled-name='_ZNK7OpenNet7Adapter17GetFilterRevisionEPNS_8RevisionE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter17GetFilterRevisionEPNS_8RevisionE'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<parameter type-id='6bf27805'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='KeepInputs' mangled-name='_ZN7OpenNet7Adapter10KeepInputsEjNS_5Model9InputFromE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter10KeepInputsEjNS_5Model9InputFromE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='80190700'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetScorePolicy' mangled-name='_ZN7OpenNet7Adapter14SetScorePolicyEff' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter14SetScorePolicyEff'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='a6c45d85'/>
<parameter type-id='a6c45d85'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetClassPolicy' mangled-name='_ZN7OpenNet7Adapter14SetClassPolicyEPKcNS0_11ClassPolicyEf' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter14SetClassPolicyEPKcNS0_11ClassPolicyEf'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='38913630'/>
<parameter type-id='a6c45d85'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetKernelGroup' mangled-name='_ZN7OpenNet7Adapter14SetKernelGroupEPNS_11KernelGroupE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter14SetKernelGroupEPNS_11KernelGroupE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='7574f71a'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetModel' mangled-name='_ZN7OpenNet7Adapter8SetModelEPNS_5ModelE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter8SetModelEPNS_5ModelE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='ffda027d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetPatternPolicy' mangled-name='_ZN7OpenNet7Adapter16SetPatternPolicyENS0_13PatternPolicyE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter16SetPatternPolicyENS0_13PatternPolicyE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='2987ef76'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetPatterns' mangled-name='_ZN7OpenNet7Adapter11SetPatternsEPKNS_10PatternSetE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter11SetPatternsEPKNS_10PatternSetE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='5592dc35'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetNamePolicy' mangled-name='_ZN7OpenNet7Adapter13SetNamePolicyENS0_10NamePolicyE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter13SetNamePolicyENS0_10NamePolicyE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='8424aca7'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetNameList' mangled-name='_ZN7OpenNet7Adapter11SetNameListEPKNS_8NameListE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter11SetNameListEPKNS_8NameListE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='21643cf2'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetMatch' mangled-name='_ZN7OpenNet7Adapter8SetMatchEPKcb' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter8SetMatchEPKcb'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='c894953d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetTunnelParsing' mangled-name='_ZN7OpenNet7Adapter16SetTunnelParsingEb' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter16SetTunnelParsingEb'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='c894953d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetUnparsedPolicy' mangled-name='_ZN7OpenNet7Adapter17SetUnparsedPolicyENS0_14UnparsedPolicyE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter17SetUnparsedPolicyENS0_14UnparsedPolicyE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='6b9dc8da'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetInputFilterCount' mangled-name='_ZNK7OpenNet7Adapter19GetInputFilterCountEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter19GetInputFilterCountEv'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='ReplaceInputFilterAt' mangled-name='_ZN7OpenNet7Adapter20ReplaceInputFilterAtEjPNS_10SourceCodeE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter20ReplaceInputFilterAtEjPNS_10SourceCodeE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='71c65872'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='ReplaceInputFilter' mangled-name='_ZN7OpenNet7Adapter18ReplaceInputFilterEPNS_10SourceCodeE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter18ReplaceInputFilterEPNS_10SourceCodeE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='71c65872'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='ResetInputFilter' mangled-name='_ZN7OpenNet7Adapter16ResetInputFilterEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter16ResetInputFilterEv'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='AppendInputFilter' mangled-name='_ZN7OpenNet7Adapter17AppendInputFilterEPNS_10SourceCodeE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter17AppendInputFilterEPNS_10SourceCodeE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='71c65872'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetInputFilter' mangled-name='_ZN7OpenNet7Adapter14SetInputFilterEPNS_10SourceCodeE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter14SetInputFilterEPNS_10SourceCodeE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='71c65872'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet7Adapter7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter7DisplayEP8_IO_FILE'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetMirror' mangled-name='_ZN7OpenNet7Adapter9SetMirrorEPS0_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter9SetMirrorEPS0_'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='818ed67f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='RemoveObserver' mangled-name='_ZN7OpenNet7Adapter14RemoveObserverEPNS_8ObserverE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter14RemoveObserverEPNS_8ObserverE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='ce6b8118'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='AddObserver' mangled-name='_ZN7OpenNet7Adapter11AddObserverEPNS_8ObserverE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter11AddObserverEPNS_8ObserverE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='ce6b8118'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Trace_Stop' mangled-name='_ZN7OpenNet7Adapter10Trace_StopEPv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter10Trace_StopEPv'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='eaa32e2f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Trace_Start' mangled-name='_ZN7OpenNet7Adapter11Trace_StartEPKcPFbPvRKNS0_12TracedPacketEES3_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter11Trace_StartEPKcPFbPvRKNS0_12TracedPacketEES3_'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='5a56ea8b'/>
<parameter type-id='eaa32e2f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Event_RegisterCallback' mangled-name='_ZN7OpenNet7Adapter22Event_RegisterCallbackEPFvPvN8OpenNetK10Event_TypeEmjS1_ES1_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter22Event_RegisterCallbackEPFvPvN8OpenNetK10Event_TypeEmjS1_ES1_'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='b150cdbc'/>
<parameter type-id='eaa32e2f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Packet_RegisterCallback' mangled-name='_ZN7OpenNet7Adapter23Packet_RegisterCallbackEPFvPvPKNS0_6PacketEjES1_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter23Packet_RegisterCallbackEPFvPvPKNS0_6PacketEjES1_'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='35ad5238'/>
<parameter type-id='eaa32e2f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Packet_Submit' mangled-name='_ZN7OpenNet7Adapter13Packet_SubmitEPKNS0_6PacketEjPj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter13Packet_SubmitEPKNS0_6PacketEjPj'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='162147f0'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='807869d3'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Tx_Disable' mangled-name='_ZN7OpenNet7Adapter10Tx_DisableEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter10Tx_DisableEv'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Tx_Enable' mangled-name='_ZN7OpenNet7Adapter9Tx_EnableEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter9Tx_EnableEv'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Packet_Send' mangled-name='_ZN7OpenNet7Adapter11Packet_SendEPKvj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter11Packet_SendEPKvj'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetProcessor' mangled-name='_ZNK7OpenNet7Adapter12GetProcessorEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter12GetProcessorEv'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<return type-id='54e74e3a'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='ResetProcessor' mangled-name='_ZN7OpenNet7Adapter14ResetProcessorEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter14ResetProcessorEv'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetProcessor' mangled-name='_ZN7OpenNet7Adapter12SetProcessorEPNS_9ProcessorE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter12SetProcessorEPNS_9ProcessorE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='54e74e3a'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='ForcePcapng' mangled-name='_ZN7OpenNet7Adapter11ForcePcapngEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter11ForcePcapngEv'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='ResetConfig' mangled-name='_ZN7OpenNet7Adapter11ResetConfigEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter11ResetConfigEv'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetConfig' mangled-name='_ZN7OpenNet7Adapter9SetConfigERKNS0_6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7Adapter9SetConfigERKNS0_6ConfigE'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='e7d9931e'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetConfig' mangled-name='_ZNK7OpenNet7Adapter9GetConfigEPNS0_6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter9GetConfigEPNS0_6ConfigE'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<parameter type-id='0b0419d5'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetFailure' mangled-name='_ZNK7OpenNet7Adapter10GetFailureEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter10GetFailureEv'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetState' mangled-name='_ZNK7OpenNet7Adapter8GetStateEPNS0_5StateE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter8GetStateEPNS0_5StateE'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<parameter type-id='81230dde'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetInfo' mangled-name='_ZNK7OpenNet7Adapter7GetInfoEPNS0_4InfoE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter7GetInfoEPNS0_4InfoE'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<parameter type-id='f88e9da3'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetAdapterNo' mangled-name='_ZNK7OpenNet7Adapter12GetAdapterNoEPj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter12GetAdapterNoEPj'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<parameter type-id='807869d3'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='IsConnected' mangled-name='_ZNK7OpenNet7Adapter11IsConnectedEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter11IsConnectedEv'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<return type-id='c894953d'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetInputFile' mangled-name='_ZNK7OpenNet7Adapter12GetInputFileEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter12GetInputFileEj'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetName' mangled-name='_ZNK7OpenNet7Adapter7GetNameEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet7Adapter7GetNameEv'>
<parameter type-id='c14e14fc' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='private' destructor='yes' vtable-offset='-1'>
<function-decl name='~Adapter' mangled-name='_ZN7OpenNet7AdapterD4Ev' visibility='default' binding='global'>
<parameter type-id='818ed67f' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='AlertLog' size-in-bits='128' visibility='default' id='654cde34'>
<base-class access='public' layout-offset-in-bits='0' type-id='0106751a'/>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='c2529e05'/>
</member-type>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='mState' type-id='bcb65b9c' visibility='default'/>
</data-member>
<member-function access='public'>
<function-decl name='Close' mangled-name='_ZN7OpenNet8AlertLog5CloseEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8AlertLog5CloseEv'>
<parameter type-id='079f6b42' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Reopen' mangled-name='_ZN7OpenNet8AlertLog6ReopenEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8AlertLog6ReopenEv'>
<parameter type-id='079f6b42' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Open' mangled-name='_ZN7OpenNet8AlertLog4OpenEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8AlertLog4OpenEPKc'>
<parameter type-id='079f6b42' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='AlertLog' mangled-name='_ZN7OpenNet8AlertLogC4Ev' visibility='default' binding='global'>
<parameter type-id='079f6b42' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='AlertLog' mangled-name='_ZN7OpenNet8AlertLogC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8AlertLogC2Ev'>
<parameter type-id='079f6b42' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~AlertLog' mangled-name='_ZN7OpenNet8AlertLogD4Ev' visibility='default' binding='global'>
<parameter type-id='079f6b42' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~AlertLog' mangled-name='_ZN7OpenNet8AlertLogD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8AlertLogD0Ev'>
<parameter type-id='079f6b42' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~AlertLog' mangled-name='_ZN7OpenNet8AlertLogD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8AlertLogD2Ev'>
<parameter type-id='079f6b42' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='2'>
<function-decl name='Observe' mangled-name='_ZN7OpenNet8AlertLog7ObserveERKNS_13FinishedBatchE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8AlertLog7ObserveERKNS_13FinishedBatchE'>
<parameter type-id='079f6b42' is-artificial='yes'/>
<parameter type-id='78212533'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Buffer' size-in-bits='8' visibility='default' id='9c53a7fa'>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet6Buffer7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Buffer7DisplayEP8_IO_FILE'>
<parameter type-id='54adb415' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='ClearEvent' mangled-name='_ZN7OpenNet6Buffer10ClearEventEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Buffer10ClearEventEv'>
<parameter type-id='ad1890c8' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Wait' mangled-name='_ZN7OpenNet6Buffer4WaitEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Buffer4WaitEv'>
<parameter type-id='ad1890c8' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='ReadPacket' mangled-name='_ZN7OpenNet6Buffer10ReadPacketEjPvj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Buffer10ReadPacketEjPvj'>
<parameter type-id='ad1890c8' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetPacketEvent' mangled-name='_ZNK7OpenNet6Buffer14GetPacketEventEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Buffer14GetPacketEventEj'>
<parameter type-id='54adb415' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetPacketDestination' mangled-name='_ZNK7OpenNet6Buffer20GetPacketDestinationEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Buffer20GetPacketDestinationEj'>
<parameter type-id='54adb415' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetPacketSize' mangled-name='_ZNK7OpenNet6Buffer13GetPacketSizeEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Buffer13GetPacketSizeEj'>
<parameter type-id='54adb415' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetPacketCount' mangled-name='_ZNK7OpenNet6Buffer14GetPacketCountEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Buffer14GetPacketCountEv'>
<parameter type-id='54adb415' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='FinishedBatch' size-in-bits='8' visibility='default' id='b1a2771a'>
<member-function access='public' const='yes'>
<function-decl name='GetInput' mangled-name='_ZNK7OpenNet13FinishedBatch8GetInputEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet13FinishedBatch8GetInputEj'>
<parameter type-id='84213817' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='eaa32e2f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetFileName' mangled-name='_ZNK7OpenNet13FinishedBatch11GetFileNameEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet13FinishedBatch11GetFileNameEj'>
<parameter type-id='84213817' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetMatch' mangled-name='_ZNK7OpenNet13FinishedBatch8GetMatchEjj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet13FinishedBatch8GetMatchEjj'>
<parameter type-id='84213817' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='f0981eeb'/>
<return type-id='8f92235e'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetMatchCount' mangled-name='_ZNK7OpenNet13FinishedBatch13GetMatchCountEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet13FinishedBatch13GetMatchCountEj'>
<parameter type-id='84213817' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetFlowId' mangled-name='_ZNK7OpenNet13FinishedBatch9GetFlowIdEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet13FinishedBatch9GetFlowIdEj'>
<parameter type-id='84213817' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='9c313c2d'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='IsMarked' mangled-name='_ZNK7OpenNet13FinishedBatch8IsMarkedEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet13FinishedBatch8IsMarkedEj'>
<parameter type-id='84213817' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='c894953d'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetPacket' mangled-name='_ZNK7OpenNet13FinishedBatch9GetPacketEjPNS_7Adapter12TracedPacketE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet13FinishedBatch9GetPacketEjPNS_7Adapter12TracedPacketE'>
<parameter type-id='84213817' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='e54c249e'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetPacketCount' mangled-name='_ZNK7OpenNet13FinishedBatch14GetPacketCountEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet13FinishedBatch14GetPacketCountEv'>
<parameter type-id='84213817' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetAdapterNo' mangled-name='_ZNK7OpenNet13FinishedBatch12GetAdapterNoEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet13FinishedBatch12GetAdapterNoEv'>
<parameter type-id='84213817' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='FlowLog' size-in-bits='128' visibility='default' id='65fb6a1a'>
<base-class access='public' layout-offset-in-bits='0' type-id='e95349f2'/>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='2ca19893'/>
</member-type>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='mState' type-id='117a5a8c' visibility='default'/>
</data-member>
<member-function access='public'>
<function-decl name='Close' mangled-name='_ZN7OpenNet7FlowLog5CloseEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7FlowLog5CloseEv'>
<parameter type-id='8fed3198' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Reopen' mangled-name='_ZN7OpenNet7FlowLog6ReopenEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7FlowLog6ReopenEv'>
<parameter type-id='8fed3198' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Open' mangled-name='_ZN7OpenNet7FlowLog4OpenEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7FlowLog4OpenEPKc'>
<parameter type-id='8fed3198' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='FlowLog' mangled-name='_ZN7OpenNet7FlowLogC4Ev' visibility='default' binding='global'>
<parameter type-id='8fed3198' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='FlowLog' mangled-name='_ZN7OpenNet7FlowLogC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7FlowLogC2Ev'>
<parameter type-id='8fed3198' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~FlowLog' mangled-name='_ZN7OpenNet7FlowLogD4Ev' visibility='default' binding='global'>
<parameter type-id='8fed3198' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~FlowLog' mangled-name='_ZN7OpenNet7FlowLogD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7FlowLogD0Ev'>
<parameter type-id='8fed3198' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~FlowLog' mangled-name='_ZN7OpenNet7FlowLogD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7FlowLogD2Ev'>
<parameter type-id='8fed3198' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='2'>
<function-decl name='Observe' mangled-name='_ZN7OpenNet7FlowLog7ObserveEPKNS_4FlowEjb' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet7FlowLog7ObserveEPKNS_4FlowEjb'>
<parameter type-id='8fed3198' is-artificial='yes'/>
<parameter type-id='f6b5e94b'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='c894953d'/>
<return type-id='a52161d5'/>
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
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~FlowObserver' mangled-name='_ZN7OpenNet12FlowObserverD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet12FlowObserverD0Ev'>
<parameter type-id='2135f3d0' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~FlowObserver' mangled-name='_ZN7OpenNet12FlowObserverD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet12FlowObserverD2Ev'>
<parameter type-id='2135f3d0' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='2'>
<function-decl name='Observe' mangled-name='_ZN7OpenNet12FlowObserver7ObserveEPKNS_4FlowEjb' visibility='default' binding='global'>
<parameter type-id='2135f3d0' is-artificial='yes'/>
<parameter type-id='f6b5e94b'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='c894953d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Observer' size-in-bits='64' visibility='default' id='0106751a'>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Observer' mangled-name='_ZN7OpenNet8ObserverD4Ev' visibility='default' binding='global'>
<parameter type-id='ce6b8118' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Observer' mangled-name='_ZN7OpenNet8ObserverD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8ObserverD0Ev'>
<parameter type-id='ce6b8118' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Observer' mangled-name='_ZN7OpenNet8ObserverD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8ObserverD2Ev'>
<parameter type-id='ce6b8118' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='2'>
<function-decl name='Observe' mangled-name='_ZN7OpenNet8Observer7ObserveERKNS_13FinishedBatchE' visibility='default' binding='global'>
<parameter type-id='ce6b8118' is-artificial='yes'/>
<parameter type-id='78212533'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='RowExport' size-in-bits='128' visibility='default' id='048525f2'>
<base-class access='public' layout-offset-in-bits='0' type-id='0106751a'/>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='4e5b3bbb'/>
</member-type>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='mState' type-id='42ecd0fc' visibility='default'/>
</data-member>
<member-function access='public'>
<function-decl name='Close' mangled-name='_ZN7OpenNet9RowExport5CloseEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9RowExport5CloseEv'>
<parameter type-id='9dc45000' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetPacketNumbersFileName' mangled-name='_ZNK7OpenNet9RowExport24GetPacketNumbersFileNameEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9RowExport24GetPacketNumbersFileNameEv'>
<parameter type-id='f529b74b' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Open' mangled-name='_ZN7OpenNet9RowExport4OpenEPKcj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9RowExport4OpenEPKcj'>
<parameter type-id='9dc45000' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='RowExport' mangled-name='_ZN7OpenNet9RowExportC4Ev' visibility='default' binding='global'>
<parameter type-id='9dc45000' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='RowExport' mangled-name='_ZN7OpenNet9RowExportC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9RowExportC2Ev'>
<parameter type-id='9dc45000' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~RowExport' mangled-name='_ZN7OpenNet9RowExportD4Ev' visibility='default' binding='global'>
<parameter type-id='9dc45000' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~RowExport' mangled-name='_ZN7OpenNet9RowExportD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9RowExportD0Ev'>
<parameter type-id='9dc45000' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~RowExport' mangled-name='_ZN7OpenNet9RowExportD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9RowExportD2Ev'>
<parameter type-id='9dc45000' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='2'>
<function-decl name='Observe' mangled-name='_ZN7OpenNet9RowExport7ObserveERKNS_13FinishedBatchE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9RowExport7ObserveERKNS_13FinishedBatchE'>
<parameter type-id='9dc45000' is-artificial='yes'/>
<parameter type-id='78212533'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='SequenceExport' size-in-bits='128' visibility='default' id='31a40c8b'>
<base-class access='public' layout-offset-in-bits='0' type-id='e95349f2'/>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='d564155c'/>
</member-type>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='mState' type-id='4de9e628' visibility='default'/>
</data-member>
<member-function access='public'>
<function-decl name='Close' mangled-name='_ZN7OpenNet14SequenceExport5CloseEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet14SequenceExport5CloseEv'>
<parameter type-id='98e067bb' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetFlowIdsFileName' mangled-name='_ZNK7OpenNet14SequenceExport18GetFlowIdsFileNameEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet14SequenceExport18GetFlowIdsFileNameEv'>
<parameter type-id='b0f2d06a' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Open' mangled-name='_ZN7OpenNet14SequenceExport4OpenEPKcj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet14SequenceExport4OpenEPKcj'>
<parameter type-id='98e067bb' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='SequenceExport' mangled-name='_ZN7OpenNet14SequenceExportC4Ev' visibility='default' binding='global'>
<parameter type-id='98e067bb' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='SequenceExport' mangled-name='_ZN7OpenNet14SequenceExportC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet14SequenceExportC2Ev'>
<parameter type-id='98e067bb' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~SequenceExport' mangled-name='_ZN7OpenNet14SequenceExportD4Ev' visibility='default' binding='global'>
<parameter type-id='98e067bb' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~SequenceExport' mangled-name='_ZN7OpenNet14SequenceExportD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet14SequenceExportD0Ev'>
<parameter type-id='98e067bb' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~SequenceExport' mangled-name='_ZN7OpenNet14SequenceExportD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet14SequenceExportD2Ev'>
<parameter type-id='98e067bb' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='2'>
<function-decl name='Observe' mangled-name='_ZN7OpenNet14SequenceExport7ObserveEPKNS_4FlowEjb' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet14SequenceExport7ObserveEPKNS_4FlowEjb'>
<parameter type-id='98e067bb' is-artificial='yes'/>
<parameter type-id='f6b5e94b'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='c894953d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='VerdictLog' size-in-bits='128' visibility='default' id='1ca01755'>
<base-class access='public' layout-offset-in-bits='0' type-id='0106751a'/>
<member-type access='public'>
<enum-decl name='Selection' id='e6a8385c'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='SELECTION_ALL' value='0'/>
<enumerator name='SELECTION_DROPPED' value='1'/>
<enumerator name='SELECTION_MATCHED' value='2'/>
</enum-decl>
</member-type>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='ee976456'/>
</member-type>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='mState' type-id='08082310' visibility='default'/>
</data-member>
<member-function access='public'>
<function-decl name='Close' mangled-name='_ZN7OpenNet10VerdictLog5CloseEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10VerdictLog5CloseEv'>
<parameter type-id='0e3ecad5' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Reopen' mangled-name='_ZN7OpenNet10VerdictLog6ReopenEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10VerdictLog6ReopenEv'>
<parameter type-id='0e3ecad5' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Open' mangled-name='_ZN7OpenNet10VerdictLog4OpenEPKcNS0_9SelectionE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10VerdictLog4OpenEPKcNS0_9SelectionE'>
<parameter type-id='0e3ecad5' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='e6a8385c'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='VerdictLog' mangled-name='_ZN7OpenNet10VerdictLogC4Ev' visibility='default' binding='global'>
<parameter type-id='0e3ecad5' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='VerdictLog' mangled-name='_ZN7OpenNet10VerdictLogC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10VerdictLogC2Ev'>
<parameter type-id='0e3ecad5' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~VerdictLog' mangled-name='_ZN7OpenNet10VerdictLogD4Ev' visibility='default' binding='global'>
<parameter type-id='0e3ecad5' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~VerdictLog' mangled-name='_ZN7OpenNet10VerdictLogD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10VerdictLogD0Ev'>
<parameter type-id='0e3ecad5' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~VerdictLog' mangled-name='_ZN7OpenNet10VerdictLogD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10VerdictLogD2Ev'>
<parameter type-id='0e3ecad5' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='2'>
<function-decl name='Observe' mangled-name='_ZN7OpenNet10VerdictLog7ObserveERKNS_13FinishedBatchE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10VerdictLog7ObserveERKNS_13FinishedBatchE'>
<parameter type-id='0e3ecad5' is-artificial='yes'/>
<parameter type-id='78212533'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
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
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f77'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mMidstream' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mHasPorts' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2'>
<var-decl name='mReserved' type-id='f0981eeb' visibility='default'/>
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
<var-decl name='mFlags' type-id='e7f43f77' visibility='default'/>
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
<var-decl name='mSequenceLength' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3488'>
<var-decl name='mReserved' type-id='6a1343b2' visibility='default'/>
</data-member>
</class-decl>
</namespace-decl>
<function-type id='24ce6f26'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='8fcc6f21'/>
<return type-id='c894953d'/>
</function-type>
<function-type id='8bb9ea6d'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='162147f0'/>
<parameter type-id='f0981eeb'/>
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
<abi-instr address-size='64' path='OpenNet/Stages/CMakeFiles/OpenNetStages.dir/Unity/unity_0_cxx.cxx' language='LANG_C_plus_plus_14'>
<pointer-type-def type-id='23437448' id='71a4a15e'/>
<pointer-type-def type-id='82caa796' id='44489cbc'/>
<pointer-type-def type-id='11c11f85' id='41654ba5'/>
<pointer-type-def type-id='7f6e1b6b' id='777ed82b'/>
<pointer-type-def type-id='c0b8eada' id='24fbda58'/>
<qualified-type-def type-id='23437448' const='yes' id='3b55daa7'/>
<pointer-type-def type-id='3b55daa7' id='f5270bf7'/>
<qualified-type-def type-id='831f3981' const='yes' id='d4948876'/>
<qualified-type-def type-id='8009b1a4' const='yes' id='0c123239'/>
<qualified-type-def type-id='11c11f85' const='yes' id='8fcca0be'/>
<pointer-type-def type-id='8fcca0be' id='f320c8fc'/>
<qualified-type-def type-id='7f6e1b6b' const='yes' id='15592eac'/>
<pointer-type-def type-id='15592eac' id='21643cf2'/>
<qualified-type-def type-id='c0b8eada' const='yes' id='fbb5683d'/>
<pointer-type-def type-id='fbb5683d' id='5592dc35'/>
<qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
<pointer-type-def type-id='b99c00c9' id='13956559'/>
<pointer-type-def type-id='80f4b756' id='7d3cd834'/>
<qualified-type-def type-id='3b058742' const='yes' id='bc877912'/>
<qualified-type-def type-id='9175d813' const='yes' id='2f623663'/>
<pointer-type-def type-id='528917aa' id='3ba78b71'/>
<reference-type-def kind='lvalue' type-id='4915d1fb' id='c61e2aef'/>
<pointer-type-def type-id='5a46ad87' id='8bc4a79c'/>
<pointer-type-def type-id='609fe3b2' id='7b09f959'/>
<reference-type-def kind='lvalue' type-id='92cb8f8f' id='b7fd1933'/>
<pointer-type-def type-id='eaa32e2f' id='63e171df'/>
<namespace-decl name='std'>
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
<member-type access='private'>
<typedef-decl name='_Assignable' type-id='9d6df969' id='d165ca32'/>
</member-type>
<member-type access='private'>
<typedef-decl name='_Compatible' type-id='7b9b0432' id='9d6df969'/>
</member-type>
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
<class-decl name='__uniq_ptr_impl&lt;OpenNet::Internal::FunctionState, std::default_delete&lt;OpenNet::Internal::FunctionState&gt; &gt;' size-in-bits='64' visibility='default' id='5295a217'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::Internal::FunctionState, std::default_delete&lt;OpenNet::Internal::FunctionState&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='49543884'>
<member-type access='public'>
<typedef-decl name='type' type-id='44489cbc' id='3f27a66b'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='3f27a66b' id='52d4a153'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='798c47d0' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='shared_ptr&lt;OpenNet::Internal::KernelState&gt;' size-in-bits='128' visibility='default' id='6890e940'>
<base-class access='public' layout-offset-in-bits='0' type-id='bfa13180'/>
</class-decl>
<class-decl name='shared_ptr&lt;const OpenNet::Internal::CompiledPatterns&gt;' size-in-bits='128' visibility='default' id='92cb8f8f'>
<base-class access='public' layout-offset-in-bits='0' type-id='4915d1fb'/>
<member-type access='private'>
<typedef-decl name='_Assignable' type-id='5989b562' id='5eb9f64a'/>
</member-type>
</class-decl>
<class-decl name='shared_ptr&lt;const OpenNet::Internal::LoadedNames&gt;' size-in-bits='128' visibility='default' id='07bb8c14'>
<base-class access='public' layout-offset-in-bits='0' type-id='27399368'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::Internal::FunctionState*, std::default_delete&lt;OpenNet::Internal::FunctionState&gt; &gt;' size-in-bits='64' visibility='default' id='798c47d0'>
<base-class access='public' layout-offset-in-bits='0' type-id='84fd91be'/>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::Internal::FunctionState, std::default_delete&lt;OpenNet::Internal::FunctionState&gt; &gt;' size-in-bits='64' visibility='default' id='d86ee82c'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='b614adf4' id='9175d813'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='52d4a153' id='f325e968'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='32dd4f83' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::Internal::FunctionState*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='029eefdd'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='44489cbc' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::Internal::FunctionState&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='4b341813'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='b614adf4' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::Internal::FunctionState*, std::default_delete&lt;OpenNet::Internal::FunctionState&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='84fd91be'>
<base-class access='public' layout-offset-in-bits='0' type-id='8a5c0f5e'/>
<base-class access='private' layout-offset-in-bits='0' type-id='029eefdd'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='8a5c0f5e' id='3b058742'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::Internal::FunctionState&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='8a5c0f5e'>
<base-class access='private' layout-offset-in-bits='0' type-id='4b341813'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::Internal::FunctionState, std::default_delete&lt;OpenNet::Internal::FunctionState&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='32dd4f83'>
<base-class access='public' layout-offset-in-bits='0' type-id='5295a217'/>
</class-decl>
<class-decl name='default_delete&lt;OpenNet::Internal::FunctionState&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='b614adf4'/>
<class-decl name='enable_if&lt;true, std::__shared_ptr&lt;const OpenNet::Internal::CompiledPatterns, (__gnu_cxx::_Lock_policy)2&gt;&amp;&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='7134b2e1'>
<member-type access='public'>
<typedef-decl name='type' type-id='c61e2aef' id='7b9b0432'/>
</member-type>
</class-decl>
<class-decl name='enable_if&lt;true, std::shared_ptr&lt;const OpenNet::Internal::CompiledPatterns&gt;&amp;&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='5fee582d'>
<member-type access='public'>
<typedef-decl name='type' type-id='b7fd1933' id='5989b562'/>
</member-type>
</class-decl>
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
<class-decl name='Function' size-in-bits='192' visibility='default' id='23437448'>
<base-class access='public' layout-offset-in-bits='0' type-id='8f7dbf54'/>
<data-member access='private' layout-offset-in-bits='128'>
<var-decl name='mFunctionState' type-id='d86ee82c' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='GetFunctionName' mangled-name='_ZNK7OpenNet8Function15GetFunctionNameEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Function15GetFunctionNameEv'>
<parameter type-id='f5270bf7' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetFunctionName' mangled-name='_ZN7OpenNet8Function15SetFunctionNameEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8Function15SetFunctionNameEPKc'>
<parameter type-id='71a4a15e' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Function' mangled-name='_ZN7OpenNet8FunctionC4Ev' visibility='default' binding='global'>
<parameter type-id='71a4a15e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Function' mangled-name='_ZN7OpenNet8FunctionC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8FunctionC2Ev'>
<parameter type-id='71a4a15e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Function' mangled-name='_ZN7OpenNet8FunctionD4Ev' visibility='default' binding='global'>
<parameter type-id='71a4a15e' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Function' mangled-name='_ZN7OpenNet8FunctionD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8FunctionD0Ev'>
<parameter type-id='71a4a15e' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Function' mangled-name='_ZN7OpenNet8FunctionD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8FunctionD2Ev'>
<parameter type-id='71a4a15e' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes' vtable-offset='9'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet8Function7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Function7DisplayEP8_IO_FILE'>
<parameter type-id='f5270bf7' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Kernel' size-in-bits='384' visibility='default' id='11c11f85'>
<base-class access='public' layout-offset-in-bits='0' type-id='8f7dbf54'/>
<base-class access='public' layout-offset-in-bits='128' type-id='a7fd5f7a'/>
<data-member access='private' layout-offset-in-bits='256'>
<var-decl name='mKernelState' type-id='6890e940' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='GetStaticUserArgument' mangled-name='_ZNK7OpenNet6Kernel21GetStaticUserArgumentEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Kernel21GetStaticUserArgumentEj'>
<parameter type-id='f320c8fc' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='7c0479e1'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetStaticUserArgument' mangled-name='_ZN7OpenNet6Kernel21SetStaticUserArgumentEjPNS_10UserBufferE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Kernel21SetStaticUserArgumentEjPNS_10UserBufferE'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='7c0479e1'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='GetCommandQueue' mangled-name='_ZN7OpenNet6Kernel15GetCommandQueueEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Kernel15GetCommandQueueEv'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<return type-id='eaa32e2f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='IsProfilingEnabled' mangled-name='_ZNK7OpenNet6Kernel18IsProfilingEnabledEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Kernel18IsProfilingEnabledEv'>
<parameter type-id='f320c8fc' is-artificial='yes'/>
<return type-id='c894953d'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='DisableProfiling' mangled-name='_ZN7OpenNet6Kernel16DisableProfilingEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Kernel16DisableProfilingEv'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='EnableProfiling' mangled-name='_ZN7OpenNet6Kernel15EnableProfilingEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Kernel15EnableProfilingEv'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='GetCodeLineCount' mangled-name='_ZN7OpenNet6Kernel16GetCodeLineCountEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Kernel16GetCodeLineCountEv'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='GetCodeLines' mangled-name='_ZN7OpenNet6Kernel12GetCodeLinesEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Kernel12GetCodeLinesEv'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<return type-id='7d3cd834'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetIncludePath' mangled-name='_ZNK7OpenNet6Kernel14GetIncludePathEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Kernel14GetIncludePathEj'>
<parameter type-id='f320c8fc' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='ExpandCode' mangled-name='_ZN7OpenNet6Kernel10ExpandCodeEPPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Kernel10ExpandCodeEPPKc'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<parameter type-id='7d3cd834'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetArgumentName' mangled-name='_ZNK7OpenNet6Kernel15GetArgumentNameEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Kernel15GetArgumentNameEj'>
<parameter type-id='f320c8fc' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetBuildLog' mangled-name='_ZNK7OpenNet6Kernel11GetBuildLogEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Kernel11GetBuildLogEv'>
<parameter type-id='f320c8fc' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetCodeToForward' mangled-name='_ZN7OpenNet6Kernel16SetCodeToForwardEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Kernel16SetCodeToForwardEv'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Define' mangled-name='_ZN7OpenNet6Kernel6DefineEPKcS2_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Kernel6DefineEPKcS2_'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Kernel' mangled-name='_ZN7OpenNet6KernelC4Ev' visibility='default' binding='global'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Kernel' mangled-name='_ZN7OpenNet6KernelC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6KernelC2Ev'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Kernel' mangled-name='_ZN7OpenNet6KernelD4Ev' visibility='default' binding='global'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Kernel' mangled-name='_ZN7OpenNet6KernelD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6KernelD0Ev'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Kernel' mangled-name='_ZN7OpenNet6KernelD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6KernelD2Ev'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes' vtable-offset='9'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet6Kernel7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Kernel7DisplayEP8_IO_FILE'>
<parameter type-id='f320c8fc' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='10'>
<function-decl name='SetUserKernelArgs' mangled-name='_ZN7OpenNet6Kernel17SetUserKernelArgsEPPv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Kernel17SetUserKernelArgsEPPv'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<parameter type-id='63e171df'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='11'>
<function-decl name='SetUserKernelArgs' mangled-name='_ZN7OpenNet6Kernel17SetUserKernelArgsEPv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Kernel17SetUserKernelArgsEPv'>
<parameter type-id='41654ba5' is-artificial='yes'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='NameList' size-in-bits='128' visibility='default' id='7f6e1b6b'>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='07bb8c14' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet8NameList7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8NameList7DisplayEP8_IO_FILE'>
<parameter type-id='21643cf2' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='Covers' mangled-name='_ZNK7OpenNet8NameList6CoversEPKc' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8NameList6CoversEPKc'>
<parameter type-id='21643cf2' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='c894953d'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetCount' mangled-name='_ZNK7OpenNet8NameList8GetCountEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8NameList8GetCountEv'>
<parameter type-id='21643cf2' is-artificial='yes'/>
<return type-id='9c313c2d'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Load' mangled-name='_ZN7OpenNet8NameList4LoadEPKPKcj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8NameList4LoadEPKPKcj'>
<parameter type-id='777ed82b' is-artificial='yes'/>
<parameter type-id='13956559'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Load' mangled-name='_ZN7OpenNet8NameList4LoadEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8NameList4LoadEPKc'>
<parameter type-id='777ed82b' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='PatternSet' size-in-bits='128' visibility='default' id='c0b8eada'>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='92cb8f8f' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet10PatternSet7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10PatternSet7DisplayEP8_IO_FILE'>
<parameter type-id='5592dc35' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetCount' mangled-name='_ZNK7OpenNet10PatternSet8GetCountEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10PatternSet8GetCountEv'>
<parameter type-id='5592dc35' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Load' mangled-name='_ZN7OpenNet10PatternSet4LoadEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet10PatternSet4LoadEPKc'>
<parameter type-id='24fbda58' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<namespace-decl name='Internal'>
<class-decl name='KernelState' visibility='default' is-declaration-only='yes' id='a44aa459'/>
<class-decl name='FunctionState' is-struct='yes' visibility='default' is-declaration-only='yes' id='82caa796'/>
<class-decl name='LoadedNames' is-struct='yes' visibility='default' is-declaration-only='yes' id='8009b1a4'/>
<class-decl name='CompiledPatterns' is-struct='yes' visibility='default' is-declaration-only='yes' id='831f3981'/>
</namespace-decl>
</namespace-decl>
</abi-instr>
<abi-instr address-size='64' path='OpenNet/System/CMakeFiles/OpenNetSystem.dir/Unity/unity_0_cxx.cxx' language='LANG_C_plus_plus_14'>
<array-type-def dimensions='1' type-id='b96825af' size-in-bits='32' id='d351502e'>
<subrange length='4' type-id='f0981eec' id='16fe7105'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='800' id='4c2bd63d'>
<subrange length='100' type-id='f0981eec' id='4196563c'/>
</array-type-def>
<array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='720' id='fd84f439'>
<subrange length='90' type-id='f0981eec' id='21e71e12'/>
</array-type-def>
<pointer-type-def type-id='818ed67f' id='48db67cf'/>
<pointer-type-def type-id='484d756c' id='8384b48a'/>
<pointer-type-def type-id='69ea6e26' id='481a442c'/>
<pointer-type-def type-id='3d64992a' id='6e776918'/>
<pointer-type-def type-id='4cf064a9' id='560dca41'/>
<pointer-type-def type-id='9996f773' id='bf55af23'/>
<reference-type-def kind='lvalue' type-id='5fe8f9c5' id='11382241'/>
<pointer-type-def type-id='5fe8f9c5' id='0d381bf5'/>
<pointer-type-def type-id='63749cd7' id='9ff7968f'/>
<reference-type-def kind='lvalue' type-id='f2c53f35' id='6ff27e51'/>
<reference-type-def kind='lvalue' type-id='036d25c1' id='b1b2302d'/>
<pointer-type-def type-id='036d25c1' id='a5b21d49'/>
<pointer-type-def type-id='37e8c1a3' id='32628153'/>
<pointer-type-def type-id='b2ce5439' id='3decbb91'/>
<pointer-type-def type-id='384e00d2' id='696e9f30'/>
<pointer-type-def type-id='eb24b1cc' id='dbd4a87e'/>
<reference-type-def kind='lvalue' type-id='62d02c43' id='f2b5e2ff'/>
<qualified-type-def type-id='484d756c' const='yes' id='69d4d2c5'/>
<pointer-type-def type-id='69d4d2c5' id='89080e3d'/>
<qualified-type-def type-id='69ea6e26' const='yes' id='696295d7'/>
<reference-type-def kind='lvalue' type-id='696295d7' id='d7320a63'/>
<qualified-type-def type-id='3d64992a' const='yes' id='8400c6f5'/>
<pointer-type-def type-id='8400c6f5' id='ac39110d'/>
<qualified-type-def type-id='9996f773' const='yes' id='54339b38'/>
<pointer-type-def type-id='54339b38' id='9f3d1d56'/>
<qualified-type-def type-id='5fe8f9c5' const='yes' id='0782ad78'/>
<reference-type-def kind='lvalue' type-id='0782ad78' id='30b6eafa'/>
<pointer-type-def type-id='0782ad78' id='24b6d816'/>
<qualified-type-def type-id='63749cd7' const='yes' id='9af62572'/>
<reference-type-def kind='lvalue' type-id='9af62572' id='457cc33c'/>
<pointer-type-def type-id='0a33b116' id='4b600174'/>
<qualified-type-def type-id='036d25c1' const='yes' id='48ac00a6'/>
<reference-type-def kind='lvalue' type-id='48ac00a6' id='e6c4c980'/>
<pointer-type-def type-id='48ac00a6' id='f2c4dc64'/>
<qualified-type-def type-id='37e8c1a3' const='yes' id='10651804'/>
<reference-type-def kind='lvalue' type-id='10651804' id='f124fd86'/>
<qualified-type-def type-id='a466ea38' const='yes' id='d4e92f08'/>
<qualified-type-def type-id='21e812e3' const='yes' id='216d0f73'/>
<namespace-decl name='std'>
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
<class-decl name='tuple&lt;OpenNet::Internal::RevisionState*, std::default_delete&lt;OpenNet::Internal::RevisionState&gt; &gt;' size-in-bits='64' visibility='default' id='f4cd4066'>
<base-class access='public' layout-offset-in-bits='0' type-id='5f69c364'/>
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
<class-decl name='_Head_base&lt;0, OpenNet::Internal::RevisionState*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='157130a8'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='560dca41' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::Internal::RevisionState&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='af742380'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='b5027311' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::Internal::RevisionState*, std::default_delete&lt;OpenNet::Internal::RevisionState&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='5f69c364'>
<base-class access='public' layout-offset-in-bits='0' type-id='b419007f'/>
<base-class access='private' layout-offset-in-bits='0' type-id='157130a8'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='b419007f' id='a466ea38'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::Internal::RevisionState&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='b419007f'>
<base-class access='private' layout-offset-in-bits='0' type-id='af742380'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::Internal::RevisionState, std::default_delete&lt;OpenNet::Internal::RevisionState&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='c8aba3ab'>
<base-class access='public' layout-offset-in-bits='0' type-id='2be885a7'/>
</class-decl>
<class-decl name='default_delete&lt;OpenNet::Internal::RevisionState&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='b5027311'/>
</namespace-decl>
<namespace-decl name='OpenNet'>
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
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f78'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mDropOnLimit' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mIgnoreVlan' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2'>
<var-decl name='mPerPacket' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='3'>
<var-decl name='mReject' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='4'>
<var-decl name='mPacketClock' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='5'>
<var-decl name='mReadNames' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='6'>
<var-decl name='mReserved' type-id='f0981eeb' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mLimit' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mTimeout_s' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mStreamDepth_byte' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='mMidstream' type-id='a2d59701' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mStreamMemory_byte' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mFlags' type-id='e7f43f78' visibility='default'/>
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
<member-function access='public'>
<function-decl name='RemoveObserver' mangled-name='_ZN7OpenNet9FlowTable14RemoveObserverEPNS_12FlowObserverE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9FlowTable14RemoveObserverEPNS_12FlowObserverE'>
<parameter type-id='8384b48a' is-artificial='yes'/>
<parameter type-id='2135f3d0'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='AddObserver' mangled-name='_ZN7OpenNet9FlowTable11AddObserverEPNS_12FlowObserverE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9FlowTable11AddObserverEPNS_12FlowObserverE'>
<parameter type-id='8384b48a' is-artificial='yes'/>
<parameter type-id='2135f3d0'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Drop' mangled-name='_ZN7OpenNet9FlowTable4DropEm' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9FlowTable4DropEm'>
<parameter type-id='8384b48a' is-artificial='yes'/>
<parameter type-id='9c313c2d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='Visit' mangled-name='_ZNK7OpenNet9FlowTable5VisitEPKcPFbPvRKNS_4FlowEES3_' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9FlowTable5VisitEPKcPFbPvRKNS_4FlowEES3_'>
<parameter type-id='89080e3d' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='3a077321'/>
<parameter type-id='eaa32e2f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetConfig' mangled-name='_ZNK7OpenNet9FlowTable9GetConfigEPNS0_6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9FlowTable9GetConfigEPNS0_6ConfigE'>
<parameter type-id='89080e3d' is-artificial='yes'/>
<parameter type-id='481a442c'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='private' destructor='yes' vtable-offset='-1'>
<function-decl name='~FlowTable' mangled-name='_ZN7OpenNet9FlowTableD4Ev' visibility='default' binding='global'>
<parameter type-id='8384b48a' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Function_Forward' size-in-bits='256' visibility='default' id='3d64992a'>
<base-class access='public' layout-offset-in-bits='0' type-id='23437448'/>
<data-member access='private' layout-offset-in-bits='192'>
<var-decl name='mDestinations' type-id='8f92235e' visibility='default'/>
</data-member>
<member-function access='public'>
<function-decl name='ResetDestinations' mangled-name='_ZN7OpenNet16Function_Forward17ResetDestinationsEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet16Function_Forward17ResetDestinationsEv'>
<parameter type-id='6e776918' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='RemoveDestination' mangled-name='_ZN7OpenNet16Function_Forward17RemoveDestinationEPNS_7AdapterE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet16Function_Forward17RemoveDestinationEPNS_7AdapterE'>
<parameter type-id='6e776918' is-artificial='yes'/>
<parameter type-id='818ed67f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='AddDestination' mangled-name='_ZN7OpenNet16Function_Forward14AddDestinationEPNS_7AdapterE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet16Function_Forward14AddDestinationEPNS_7AdapterE'>
<parameter type-id='6e776918' is-artificial='yes'/>
<parameter type-id='818ed67f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Function_Forward' mangled-name='_ZN7OpenNet16Function_ForwardC4Ev' visibility='default' binding='global'>
<parameter type-id='6e776918' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Function_Forward' mangled-name='_ZN7OpenNet16Function_ForwardC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet16Function_ForwardC2Ev'>
<parameter type-id='6e776918' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes' vtable-offset='9'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet16Function_Forward7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet16Function_Forward7DisplayEP8_IO_FILE'>
<parameter type-id='ac39110d' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Kernel_Forward' size-in-bits='448' visibility='default' id='9996f773'>
<base-class access='public' layout-offset-in-bits='0' type-id='11c11f85'/>
<data-member access='private' layout-offset-in-bits='384'>
<var-decl name='mDestinations' type-id='8f92235e' visibility='default'/>
</data-member>
<member-function access='public'>
<function-decl name='ResetDestinations' mangled-name='_ZN7OpenNet14Kernel_Forward17ResetDestinationsEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet14Kernel_Forward17ResetDestinationsEv'>
<parameter type-id='bf55af23' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='RemoveDestination' mangled-name='_ZN7OpenNet14Kernel_Forward17RemoveDestinationEPNS_7AdapterE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet14Kernel_Forward17RemoveDestinationEPNS_7AdapterE'>
<parameter type-id='bf55af23' is-artificial='yes'/>
<parameter type-id='818ed67f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='AddDestination' mangled-name='_ZN7OpenNet14Kernel_Forward14AddDestinationEPNS_7AdapterE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet14Kernel_Forward14AddDestinationEPNS_7AdapterE'>
<parameter type-id='bf55af23' is-artificial='yes'/>
<parameter type-id='818ed67f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Kernel_Forward' mangled-name='_ZN7OpenNet14Kernel_ForwardC4Ev' visibility='default' binding='global'>
<parameter type-id='bf55af23' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Kernel_Forward' mangled-name='_ZN7OpenNet14Kernel_ForwardC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet14Kernel_ForwardC2Ev'>
<parameter type-id='bf55af23' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes' vtable-offset='9'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet14Kernel_Forward7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet14Kernel_Forward7DisplayEP8_IO_FILE'>
<parameter type-id='9f3d1d56' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='PacketGenerator' size-in-bits='8' visibility='default' id='5fe8f9c5'>
<member-type access='public'>
<enum-decl name='Protocol' id='7251910c'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='PROTOCOL_ETHERNET' value='0'/>
<enumerator name='PROTOCOL_IPv4' value='1'/>
<enumerator name='PROTOCOL_IPv4_UDP' value='2'/>
</enum-decl>
</member-type>
<member-type access='public'>
<class-decl name='Config' size-in-bits='1024' is-struct='yes' visibility='default' id='63749cd7'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mBandwidth_MiB_s' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mPacketSize_byte' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='mIndexOffset_byte' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mProtocol' type-id='7251910c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='mDestinationEthernet' type-id='a251f7c5' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='208'>
<var-decl name='mDestinationIPv4' type-id='c39ed9c6' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='240'>
<var-decl name='mSourceIPv4' type-id='c39ed9c6' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='272'>
<var-decl name='mDestinationPort' type-id='149c6638' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='mSourcePort' type-id='149c6638' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='304'>
<var-decl name='mReserved' type-id='fd84f439' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='IPv4Address' size-in-bits='32' is-struct='yes' visibility='default' id='c39ed9c6'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mAddress' type-id='d351502e' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='EthernetAddress' type-id='cdf8d3d1' id='a251f7c5'/>
</member-type>
<member-function access='public'>
<function-decl name='Start' mangled-name='_ZN7OpenNet15PacketGenerator5StartEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet15PacketGenerator5StartEv'>
<parameter type-id='0d381bf5' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet15PacketGenerator7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet15PacketGenerator7DisplayEP8_IO_FILE'>
<parameter type-id='24b6d816' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Stop' mangled-name='_ZN7OpenNet15PacketGenerator4StopEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet15PacketGenerator4StopEv'>
<parameter type-id='0d381bf5' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='ResetConfig' mangled-name='_ZN7OpenNet15PacketGenerator11ResetConfigEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet15PacketGenerator11ResetConfigEv'>
<parameter type-id='0d381bf5' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetConfig' mangled-name='_ZN7OpenNet15PacketGenerator9SetConfigERKNS0_6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet15PacketGenerator9SetConfigERKNS0_6ConfigE'>
<parameter type-id='0d381bf5' is-artificial='yes'/>
<parameter type-id='457cc33c'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetConfig' mangled-name='_ZNK7OpenNet15PacketGenerator9GetConfigEPNS0_6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet15PacketGenerator9GetConfigEPNS0_6ConfigE'>
<parameter type-id='24b6d816' is-artificial='yes'/>
<parameter type-id='9ff7968f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetAdapter' mangled-name='_ZN7OpenNet15PacketGenerator10SetAdapterEPNS_7AdapterE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet15PacketGenerator10SetAdapterEPNS_7AdapterE'>
<parameter type-id='0d381bf5' is-artificial='yes'/>
<parameter type-id='818ed67f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Delete' mangled-name='_ZN7OpenNet15PacketGenerator6DeleteEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet15PacketGenerator6DeleteEv'>
<parameter type-id='0d381bf5' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' static='yes'>
<function-decl name='Create' mangled-name='_ZN7OpenNet15PacketGenerator6CreateEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet15PacketGenerator6CreateEv'>
<return type-id='0d381bf5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Revision' size-in-bits='64' visibility='default' id='f2c53f35'>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='f8501224' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet8Revision7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision7DisplayEP8_IO_FILE'>
<parameter type-id='4b600174' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='ConfigureModel' mangled-name='_ZNK7OpenNet8Revision14ConfigureModelEPNS_5ModelE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision14ConfigureModelEPNS_5ModelE'>
<parameter type-id='4b600174' is-artificial='yes'/>
<parameter type-id='ffda027d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetModelConfig' mangled-name='_ZNK7OpenNet8Revision14GetModelConfigEPNS_5Model6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision14GetModelConfigEPNS_5Model6ConfigE'>
<parameter type-id='4b600174' is-artificial='yes'/>
<parameter type-id='3a381087'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetKernel' mangled-name='_ZNK7OpenNet8Revision9GetKernelEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision9GetKernelEv'>
<parameter type-id='4b600174' is-artificial='yes'/>
<return type-id='41654ba5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetLoadTime' mangled-name='_ZNK7OpenNet8Revision11GetLoadTimeEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision11GetLoadTimeEv'>
<parameter type-id='4b600174' is-artificial='yes'/>
<return type-id='9c313c2d'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetHash' mangled-name='_ZNK7OpenNet8Revision7GetHashEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision7GetHashEv'>
<parameter type-id='4b600174' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetFile' mangled-name='_ZNK7OpenNet8Revision7GetFileEj' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision7GetFileEj'>
<parameter type-id='4b600174' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetName' mangled-name='_ZNK7OpenNet8Revision7GetNameEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet8Revision7GetNameEv'>
<parameter type-id='4b600174' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~Revision' mangled-name='_ZN7OpenNet8RevisionD4Ev' visibility='default' binding='global'>
<parameter type-id='6bf27805' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~Revision' mangled-name='_ZN7OpenNet8RevisionD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8RevisionD2Ev'>
<parameter type-id='6bf27805' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Revision' mangled-name='_ZN7OpenNet8RevisionC4Ev' visibility='default' binding='global'>
<parameter type-id='6bf27805' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Revision' mangled-name='_ZN7OpenNet8RevisionC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet8RevisionC2Ev'>
<parameter type-id='6bf27805' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='System' size-in-bits='8' visibility='default' id='036d25c1'>
<member-type access='public'>
<class-decl name='Config' size-in-bits='1024' is-struct='yes' visibility='default' id='37e8c1a3'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mPacketSize_byte' type-id='f0981eeb' visibility='default'/>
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
<var-decl name='mSystemId' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mReserved' type-id='b17f919c' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='State' size-in-bits='1024' is-struct='yes' visibility='default' id='384e00d2'>
<member-type access='public'>
<class-decl name='__anonymous_struct__' size-in-bits='32' is-struct='yes' is-anonymous='yes' visibility='default' id='e7f43f79'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mRunning' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1'>
<var-decl name='mReserved' type-id='f0981eeb' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mFlags' type-id='e7f43f79' visibility='default'/>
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
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet6System7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6System7DisplayEP8_IO_FILE'>
<parameter type-id='f2c4dc64' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Stop' mangled-name='_ZN7OpenNet6System4StopEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System4StopEv'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Wait' mangled-name='_ZN7OpenNet6System4WaitEj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System4WaitEj'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Start' mangled-name='_ZN7OpenNet6System5StartEj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System5StartEj'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetState' mangled-name='_ZNK7OpenNet6System8GetStateEPNS0_5StateE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6System8GetStateEPNS0_5StateE'>
<parameter type-id='f2c4dc64' is-artificial='yes'/>
<parameter type-id='696e9f30'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetInfo' mangled-name='_ZNK7OpenNet6System7GetInfoEPNS0_4InfoE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6System7GetInfoEPNS0_4InfoE'>
<parameter type-id='f2c4dc64' is-artificial='yes'/>
<parameter type-id='3decbb91'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetConfig' mangled-name='_ZN7OpenNet6System9SetConfigERKNS0_6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System9SetConfigERKNS0_6ConfigE'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<parameter type-id='f124fd86'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetConfig' mangled-name='_ZNK7OpenNet6System9GetConfigEPNS0_6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6System9GetConfigEPNS0_6ConfigE'>
<parameter type-id='f2c4dc64' is-artificial='yes'/>
<parameter type-id='32628153'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetDpdkArguments' mangled-name='_ZN7OpenNet6System16SetDpdkArgumentsEPKc' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System16SetDpdkArgumentsEPKc'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='GetFlowTable' mangled-name='_ZN7OpenNet6System12GetFlowTableEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System12GetFlowTableEv'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<return type-id='8384b48a'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='TrackFlows' mangled-name='_ZN7OpenNet6System10TrackFlowsERKNS_9FlowTable6ConfigE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System10TrackFlowsERKNS_9FlowTable6ConfigE'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<parameter type-id='d7320a63'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Adapter_Connect' mangled-name='_ZN7OpenNet6System15Adapter_ConnectEPNS_7AdapterE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System15Adapter_ConnectEPNS_7AdapterE'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<parameter type-id='818ed67f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Transaction_Abort' mangled-name='_ZN7OpenNet6System17Transaction_AbortEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System17Transaction_AbortEv'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Transaction_Commit' mangled-name='_ZN7OpenNet6System18Transaction_CommitEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System18Transaction_CommitEv'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Transaction_Begin' mangled-name='_ZN7OpenNet6System17Transaction_BeginEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System17Transaction_BeginEv'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='CheckFiles' mangled-name='_ZNK7OpenNet6System10CheckFilesEPKPKcS4_' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6System10CheckFilesEPKPKcS4_'>
<parameter type-id='f2c4dc64' is-artificial='yes'/>
<parameter type-id='13956559'/>
<parameter type-id='13956559'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Adapter_OpenCaptures' mangled-name='_ZN7OpenNet6System20Adapter_OpenCapturesEPKPKcjPPNS_7AdapterE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System20Adapter_OpenCapturesEPKPKcjPPNS_7AdapterE'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<parameter type-id='13956559'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='48db67cf'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Adapter_Open' mangled-name='_ZN7OpenNet6System12Adapter_OpenEPKcPPNS_7AdapterE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System12Adapter_OpenEPKcPPNS_7AdapterE'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<parameter type-id='80f4b756'/>
<parameter type-id='48db67cf'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Kernel_Get' mangled-name='_ZN7OpenNet6System10Kernel_GetEj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System10Kernel_GetEj'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='41654ba5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='Kernel_GetCount' mangled-name='_ZNK7OpenNet6System15Kernel_GetCountEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6System15Kernel_GetCountEv'>
<parameter type-id='f2c4dc64' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Adapter_Get' mangled-name='_ZN7OpenNet6System11Adapter_GetEj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System11Adapter_GetEj'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='818ed67f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='Adapter_GetCount' mangled-name='_ZNK7OpenNet6System16Adapter_GetCountEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6System16Adapter_GetCountEv'>
<parameter type-id='f2c4dc64' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Processor_Get' mangled-name='_ZN7OpenNet6System13Processor_GetEj' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System13Processor_GetEj'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<return type-id='54e74e3a'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='Processor_GetCount' mangled-name='_ZNK7OpenNet6System18Processor_GetCountEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6System18Processor_GetCountEv'>
<parameter type-id='f2c4dc64' is-artificial='yes'/>
<return type-id='f0981eeb'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Delete' mangled-name='_ZN7OpenNet6System6DeleteEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System6DeleteEv'>
<parameter type-id='a5b21d49' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' static='yes'>
<function-decl name='Create' mangled-name='_ZN7OpenNet6System6CreateEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6System6CreateEv'>
<return type-id='a5b21d49'/>
</function-decl>
</member-function>
</class-decl>
<namespace-decl name='Internal'>
<class-decl name='RevisionState' is-struct='yes' visibility='default' is-declaration-only='yes' id='4cf064a9'/>
</namespace-decl>
</namespace-decl>
<function-type id='eb24b1cc'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='f2b5e2ff'/>
<return type-id='c894953d'/>
</function-type>
</abi-instr>
<abi-instr address-size='64' path='OpenNet/Tensor/CMakeFiles/OpenNetTensor.dir/Unity/unity_0_cxx.cxx' language='LANG_C_plus_plus_14'>
<array-type-def dimensions='1' type-id='720af844' size-in-bits='1152' id='20eda2dc'>
<subrange length='6' type-id='f0981eec' id='52fa524b'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='128' id='ac1fa8c0'>
<subrange length='16' type-id='f0981eec' id='848d0938'/>
</array-type-def>
<type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
<type-decl name='float' size-in-bits='32' id='a6c45d85'/>
<typedef-decl name='_Atomic_word' type-id='95e97e5e' id='e9464a99'/>
<typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
<typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
<array-type-def dimensions='1' type-id='f0981eec' size-in-bits='192' id='0955670c'>
<subrange length='3' type-id='f0981eec' id='56f209d2'/>
</array-type-def>
<array-type-def dimensions='1' type-id='f0981eec' size-in-bits='384' id='0d5c291d'>
<subrange length='6' type-id='f0981eec' id='52fa524b'/>
</array-type-def>
<pointer-type-def type-id='afeaf501' id='52fd1d59'/>
<pointer-type-def type-id='9841e34b' id='ef9873eb'/>
<pointer-type-def type-id='2229b9ee' id='b5bdb534'/>
<pointer-type-def type-id='afdc7a8a' id='7b8e06b8'/>
<pointer-type-def type-id='5936236c' id='85b2f47a'/>
<pointer-type-def type-id='21626d18' id='36089d9e'/>
<pointer-type-def type-id='7bf440b0' id='273af306'/>
<pointer-type-def type-id='82df9a70' id='0def14d6'/>
<pointer-type-def type-id='0af68e1d' id='0293209d'/>
<pointer-type-def type-id='9dc60b1b' id='b46732bb'/>
<pointer-type-def type-id='9380fcda' id='f3dcd938'/>
<pointer-type-def type-id='a2afda89' id='84f637e1'/>
<reference-type-def kind='lvalue' type-id='9c25aba7' id='38b9044b'/>
<pointer-type-def type-id='9c25aba7' id='34b8fdff'/>
<pointer-type-def type-id='6361bf88' id='6f29c85e'/>
<reference-type-def kind='lvalue' type-id='3fededec' id='6974e436'/>
<reference-type-def kind='rvalue' type-id='3fededec' id='13030530'/>
<pointer-type-def type-id='3fededec' id='7574f71a'/>
<pointer-type-def type-id='3352162d' id='5ef9599d'/>
<reference-type-def kind='lvalue' type-id='346df3d9' id='ce74d665'/>
<reference-type-def kind='rvalue' type-id='346df3d9' id='44ed4b79'/>
<pointer-type-def type-id='346df3d9' id='d274dcb1'/>
<pointer-type-def type-id='3109c8bc' id='3dec54ea'/>
<pointer-type-def type-id='a4d450fa' id='8a5bf028'/>
<pointer-type-def type-id='169632a1' id='33bd45b9'/>
<pointer-type-def type-id='6e903532' id='aa9c6b20'/>
<reference-type-def kind='lvalue' type-id='1c676389' id='ac6ea5e5'/>
<reference-type-def kind='rvalue' type-id='1c676389' id='352ef1f9'/>
<pointer-type-def type-id='1c676389' id='b06eac31'/>
<pointer-type-def type-id='32031ada' id='6f5861e8'/>
<pointer-type-def type-id='fcd17edc' id='2437b0aa'/>
<reference-type-def kind='lvalue' type-id='720af844' id='b986536e'/>
<reference-type-def kind='lvalue' type-id='0bcf8a55' id='445177fc'/>
<reference-type-def kind='lvalue' type-id='543d8d9d' id='58fc10bc'/>
<reference-type-def kind='lvalue' type-id='f5aa21bd' id='3e9022e4'/>
<reference-type-def kind='lvalue' type-id='331173fd' id='a6b68a5c'/>
<reference-type-def kind='lvalue' type-id='77486b9d' id='0627424c'/>
<reference-type-def kind='lvalue' type-id='54e87105' id='44b25764'/>
<reference-type-def kind='lvalue' type-id='1206e395' id='b4cd6570'/>
<reference-type-def kind='lvalue' type-id='0f29399d' id='2a2ef174'/>
<reference-type-def kind='lvalue' type-id='2e0e4395' id='135ab404'/>
<reference-type-def kind='lvalue' type-id='4349e24d' id='6faab7a4'/>
<reference-type-def kind='lvalue' type-id='2da7db9b' id='9a41d492'/>
<qualified-type-def type-id='2229b9ee' const='yes' id='ad594193'/>
<reference-type-def kind='lvalue' type-id='ad594193' id='98826fef'/>
<pointer-type-def type-id='ad594193' id='9c82763b'/>
<qualified-type-def type-id='3c58afc1' const='yes' id='f0ef3fb8'/>
<reference-type-def kind='lvalue' type-id='f0ef3fb8' id='e6a125ba'/>
<qualified-type-def type-id='e405cfb4' const='yes' id='f7e54acf'/>
<reference-type-def kind='lvalue' type-id='f7e54acf' id='26f4eccb'/>
<qualified-type-def type-id='4a942bec' const='yes' id='861848a3'/>
<reference-type-def kind='lvalue' type-id='861848a3' id='9d3a295f'/>
<qualified-type-def type-id='7bf440b0' const='yes' id='aa80ed01'/>
<reference-type-def kind='lvalue' type-id='aa80ed01' id='8ff55465'/>
<pointer-type-def type-id='aa80ed01' id='93f55ab1'/>
<qualified-type-def type-id='82df9a70' const='yes' id='027aa941'/>
<reference-type-def kind='lvalue' type-id='027aa941' id='4e18ad25'/>
<pointer-type-def type-id='027aa941' id='5218b371'/>
<qualified-type-def type-id='9c25aba7' const='yes' id='031949c6'/>
<reference-type-def kind='lvalue' type-id='031949c6' id='c0cf4ba0'/>
<pointer-type-def type-id='031949c6' id='cccf5e84'/>
<qualified-type-def type-id='3fededec' const='yes' id='91d387d1'/>
<pointer-type-def type-id='91d387d1' id='8aff1021'/>
<qualified-type-def type-id='346df3d9' const='yes' id='d3a60ad4'/>
<pointer-type-def type-id='d3a60ad4' id='2c634dda'/>
<qualified-type-def type-id='3109c8bc' const='yes' id='8a9a9e1f'/>
<qualified-type-def type-id='b60d5b75' const='yes' id='e4f81ea5'/>
<reference-type-def kind='lvalue' type-id='e4f81ea5' id='f5980839'/>
<qualified-type-def type-id='5b4317dc' const='yes' id='4b7117ad'/>
<reference-type-def kind='lvalue' type-id='4b7117ad' id='4e080fd1'/>
<pointer-type-def type-id='4b7117ad' id='4a080985'/>
<qualified-type-def type-id='9ce7ced1' const='yes' id='3c3669ee'/>
<reference-type-def kind='lvalue' type-id='3c3669ee' id='91a885d8'/>
<pointer-type-def type-id='3c3669ee' id='8da87f8c'/>
<qualified-type-def type-id='75fbaee5' const='yes' id='2681a430'/>
<qualified-type-def type-id='f2242520' const='yes' id='ddb98630'/>
<reference-type-def kind='lvalue' type-id='ddb98630' id='210e14a2'/>
<qualified-type-def type-id='1c676389' const='yes' id='3bc500ce'/>
<reference-type-def kind='lvalue' type-id='3bc500ce' id='ff206d38'/>
<pointer-type-def type-id='3bc500ce' id='fb2066ec'/>
<qualified-type-def type-id='c6822a2a' const='yes' id='627116f7'/>
<qualified-type-def type-id='bf47c5d1' const='yes' id='9276e32e'/>
<reference-type-def kind='lvalue' type-id='9276e32e' id='99276598'/>
<pointer-type-def type-id='9276e32e' id='95275f4c'/>
<qualified-type-def type-id='32031ada' const='yes' id='25bcfb8b'/>
<reference-type-def kind='lvalue' type-id='25bcfb8b' id='15803157'/>
<pointer-type-def type-id='25bcfb8b' id='09801e73'/>
<qualified-type-def type-id='fcd17edc' const='yes' id='a95c3797'/>
<reference-type-def kind='lvalue' type-id='a95c3797' id='4d2baba3'/>
<pointer-type-def type-id='a95c3797' id='592bbe87'/>
<qualified-type-def type-id='720af844' const='yes' id='92937aa1'/>
<reference-type-def kind='lvalue' type-id='92937aa1' id='4529e285'/>
<pointer-type-def type-id='92937aa1' id='4929e8d1'/>
<qualified-type-def type-id='0bcf8a55' const='yes' id='539397a5'/>
<reference-type-def kind='lvalue' type-id='539397a5' id='14578339'/>
<qualified-type-def type-id='543d8d9d' const='yes' id='61770bed'/>
<reference-type-def kind='lvalue' type-id='61770bed' id='39679091'/>
<qualified-type-def type-id='f5aa21bd' const='yes' id='abd0494d'/>
<reference-type-def kind='lvalue' type-id='abd0494d' id='e3e39371'/>
<qualified-type-def type-id='331173fd' const='yes' id='c1df998d'/>
<reference-type-def kind='lvalue' type-id='c1df998d' id='ddfee831'/>
<qualified-type-def type-id='77486b9d' const='yes' id='cdf7fc6d'/>
<reference-type-def kind='lvalue' type-id='cdf7fc6d' id='88622a11'/>
<qualified-type-def type-id='54e87105' const='yes' id='6fdf24d5'/>
<reference-type-def kind='lvalue' type-id='6fdf24d5' id='0f472a89'/>
<qualified-type-def type-id='1206e395' const='yes' id='123811e5'/>
<reference-type-def kind='lvalue' type-id='123811e5' id='7143f5f9'/>
<qualified-type-def type-id='0f29399d' const='yes' id='601f14ed'/>
<reference-type-def kind='lvalue' type-id='601f14ed' id='1bedbb91'/>
<qualified-type-def type-id='2e0e4395' const='yes' id='051021a5'/>
<reference-type-def kind='lvalue' type-id='051021a5' id='7b64c139'/>
<qualified-type-def type-id='4349e24d' const='yes' id='fb383add'/>
<reference-type-def kind='lvalue' type-id='fb383add' id='7484d921'/>
<qualified-type-def type-id='2da7db9b' const='yes' id='3e152f6b'/>
<reference-type-def kind='lvalue' type-id='3e152f6b' id='08597637'/>
<qualified-type-def type-id='95e97e5e' const='yes' id='2448a865'/>
<pointer-type-def type-id='2448a865' id='6d60f45d'/>
<qualified-type-def type-id='79af0814' const='yes' id='2aa9c5a4'/>
<qualified-type-def type-id='2093e228' const='yes' id='eeb41878'/>
<qualified-type-def type-id='2c0c8410' const='yes' id='931e78a0'/>
<qualified-type-def type-id='6f6ec3d7' const='yes' id='9ecd88e7'/>
<qualified-type-def type-id='12e7fcac' const='yes' id='46c2ac23'/>
<qualified-type-def type-id='f8fdc125' const='yes' id='49932735'/>
<qualified-type-def type-id='58843be7' const='yes' id='2bda86f7'/>
<qualified-type-def type-id='df339b7c' const='yes' id='a71d3593'/>
<qualified-type-def type-id='0349da35' const='yes' id='ec072785'/>
<qualified-type-def type-id='6aa5ab9b' const='yes' id='3cbc30eb'/>
<qualified-type-def type-id='71c31fb0' const='yes' id='1ca730bf'/>
<qualified-type-def type-id='aa6fd271' const='yes' id='f3870c81'/>
<qualified-type-def type-id='ac14858f' const='yes' id='42a37fdf'/>
<qualified-type-def type-id='b2330c84' const='yes' id='a653ebab'/>
<qualified-type-def type-id='fcb120ed' const='yes' id='957e6dfd'/>
<qualified-type-def type-id='93e7208b' const='yes' id='5c357c5b'/>
<qualified-type-def type-id='11003578' const='yes' id='c6d5558f'/>
<qualified-type-def type-id='9b0ed9e1' const='yes' id='6bd09831'/>
<qualified-type-def type-id='4abc7917' const='yes' id='134521e7'/>
<qualified-type-def type-id='0238c94c' const='yes' id='7bc77f23'/>
<qualified-type-def type-id='0969f365' const='yes' id='be0ac035'/>
<qualified-type-def type-id='6a6d771f' const='yes' id='8d8697af'/>
<qualified-type-def type-id='81ffb704' const='yes' id='7cc5a85b'/>
<qualified-type-def type-id='8ad4d73d' const='yes' id='5c01c44d'/>
<qualified-type-def type-id='335c8c83' const='yes' id='2863da13'/>
<qualified-type-def type-id='98f44c48' const='yes' id='b438e877'/>
<qualified-type-def type-id='e37536c9' const='yes' id='7b7fe9d9'/>
<qualified-type-def type-id='e2fcbf1f' const='yes' id='79a640ef'/>
<qualified-type-def type-id='36a7479c' const='yes' id='7baa5e9b'/>
<qualified-type-def type-id='03641f3d' const='yes' id='9813728d'/>
<qualified-type-def type-id='34e16db9' const='yes' id='a8572b29'/>
<qualified-type-def type-id='4cdb0e38' const='yes' id='1f15b9b9'/>
<qualified-type-def type-id='7727900f' const='yes' id='260e35ff'/>
<qualified-type-def type-id='ecc584c1' const='yes' id='f2cf3cb1'/>
<qualified-type-def type-id='5ee759c1' const='yes' id='5d443bb1'/>
<qualified-type-def type-id='760a34af' const='yes' id='f88d8bff'/>
<qualified-type-def type-id='c254d42f' const='yes' id='7ca8bf3f'/>
<qualified-type-def type-id='8f42ebd1' const='yes' id='c07ec461'/>
<qualified-type-def type-id='d64f31e6' const='yes' id='b0f7d2d6'/>
<qualified-type-def type-id='8db85046' const='yes' id='97486376'/>
<qualified-type-def type-id='0856f0a5' const='yes' id='e80974b5'/>
<qualified-type-def type-id='be693b18' const='yes' id='822c3cc8'/>
<qualified-type-def type-id='f77b3ae3' const='yes' id='6b9bf053'/>
<qualified-type-def type-id='fabeb6e4' const='yes' id='e300b734'/>
<qualified-type-def type-id='89c162b6' const='yes' id='387ad206'/>
<qualified-type-def type-id='bdc3875c' const='yes' id='b727394c'/>
<qualified-type-def type-id='79c75881' const='yes' id='f72d6e31'/>
<qualified-type-def type-id='b66241fe' const='yes' id='a3c3272e'/>
<qualified-type-def type-id='042f1025' const='yes' id='ac974695'/>
<qualified-type-def type-id='e2016eed' const='yes' id='93fccf3d'/>
<reference-type-def kind='lvalue' type-id='93fccf3d' id='11fa0781'/>
<pointer-type-def type-id='93fccf3d' id='0dfa0135'/>
<qualified-type-def type-id='d6546f09' const='yes' id='026d0639'/>
<reference-type-def kind='lvalue' type-id='026d0639' id='f0a0a2cd'/>
<pointer-type-def type-id='026d0639' id='e4a08fe9'/>
<qualified-type-def type-id='ee17e324' const='yes' id='75436694'/>
<reference-type-def kind='lvalue' type-id='75436694' id='4b1aaa36'/>
<pointer-type-def type-id='75436694' id='571abd1a'/>
<qualified-type-def type-id='e54a1836' const='yes' id='7c822c06'/>
<qualified-type-def type-id='fb729c96' const='yes' id='3a4b6806'/>
<reference-type-def kind='lvalue' type-id='3a4b6806' id='e4b4ea60'/>
<pointer-type-def type-id='3a4b6806' id='f0b4fd44'/>
<qualified-type-def type-id='7a51dc7f' const='yes' id='ce1751af'/>
<qualified-type-def type-id='4a30a7f0' const='yes' id='24010e40'/>
<reference-type-def kind='lvalue' type-id='24010e40' id='13a9aa92'/>
<qualified-type-def type-id='c4046d79' const='yes' id='18896f09'/>
<qualified-type-def type-id='dd85fd83' const='yes' id='666f0553'/>
<qualified-type-def type-id='e0236309' const='yes' id='132e2299'/>
<qualified-type-def type-id='c316eba0' const='yes' id='21967950'/>
<qualified-type-def type-id='75415ab2' const='yes' id='07077ae2'/>
<qualified-type-def type-id='d76d8366' const='yes' id='b9aa4ad6'/>
<qualified-type-def type-id='8977a6d9' const='yes' id='2ab5c188'/>
<reference-type-def kind='lvalue' type-id='2ab5c188' id='ea1fe4ea'/>
<qualified-type-def type-id='7a476380' const='yes' id='7a145d70'/>
<qualified-type-def type-id='7a42f8d2' const='yes' id='922be242'/>
<qualified-type-def type-id='b11f7486' const='yes' id='a9f21536'/>
<qualified-type-def type-id='3c55f71d' const='yes' id='92e24dc4'/>
<reference-type-def kind='lvalue' type-id='92e24dc4' id='1c409ac6'/>
<qualified-type-def type-id='946cb234' const='yes' id='69d85ae4'/>
<qualified-type-def type-id='53998dfe' const='yes' id='5955b5ae'/>
<qualified-type-def type-id='c32d1a5a' const='yes' id='2bc7d38a'/>
<qualified-type-def type-id='aec50151' const='yes' id='e1790230'/>
<reference-type-def kind='lvalue' type-id='e1790230' id='077e48a2'/>
<qualified-type-def type-id='7f2df058' const='yes' id='f4e44688'/>
<qualified-type-def type-id='63f7669a' const='yes' id='0d139bca'/>
<qualified-type-def type-id='f22232fe' const='yes' id='7ef36a2e'/>
<qualified-type-def type-id='aae266a5' const='yes' id='f7f6c554'/>
<reference-type-def kind='lvalue' type-id='f7f6c554' id='cb78d276'/>
<qualified-type-def type-id='ef63e444' const='yes' id='4b3abc34'/>
<qualified-type-def type-id='fae1a8ce' const='yes' id='0a6797fe'/>
<qualified-type-def type-id='991199aa' const='yes' id='cece845a'/>
<qualified-type-def type-id='0f6b8f59' const='yes' id='037c64d8'/>
<reference-type-def kind='lvalue' type-id='037c64d8' id='7ad2fbda'/>
<qualified-type-def type-id='8b683150' const='yes' id='25e8f2c0'/>
<qualified-type-def type-id='70d932e2' const='yes' id='8c717512'/>
<qualified-type-def type-id='aaa67876' const='yes' id='33439ec6'/>
<qualified-type-def type-id='215082d6' const='yes' id='114ad9c6'/>
<qualified-type-def type-id='2a406ad8' const='yes' id='0087e088'/>
<qualified-type-def type-id='0f09e11a' const='yes' id='18b735ca'/>
<qualified-type-def type-id='bef3319e' const='yes' id='489f9cee'/>
<qualified-type-def type-id='05ea057e' const='yes' id='5e31642e'/>
<qualified-type-def type-id='66f37704' const='yes' id='2cae8074'/>
<qualified-type-def type-id='92a6508e' const='yes' id='e4022c3e'/>
<qualified-type-def type-id='2ffba0ea' const='yes' id='1ec5e07a'/>
<qualified-type-def type-id='1927806a' const='yes' id='afef039a'/>
<qualified-type-def type-id='14be5431' const='yes' id='f79bb378'/>
<reference-type-def kind='lvalue' type-id='f79bb378' id='281b5cfa'/>
<qualified-type-def type-id='925bddb0' const='yes' id='dc8667e0'/>
<qualified-type-def type-id='36db8282' const='yes' id='66c691f2'/>
<qualified-type-def type-id='55b74916' const='yes' id='c0a65926'/>
<qualified-type-def type-id='83b18676' const='yes' id='f84862a6'/>
<qualified-type-def type-id='d2fbbdeb' const='yes' id='79f95648'/>
<reference-type-def kind='lvalue' type-id='79f95648' id='71830f2a'/>
<qualified-type-def type-id='0980e760' const='yes' id='4d586b30'/>
<qualified-type-def type-id='93c11172' const='yes' id='f1d81002'/>
<qualified-type-def type-id='0e6963a6' const='yes' id='949d2d96'/>
<qualified-type-def type-id='e251ea26' const='yes' id='07983bf6'/>
<pointer-type-def type-id='a6c45d85' id='361f7a7d'/>
<pointer-type-def type-id='95e97e5e' id='7292109c'/>
<pointer-type-def type-id='3ff5601b' id='4aafb922'/>
<pointer-type-def type-id='827a08d7' id='5701ee4f'/>
<pointer-type-def type-id='78905d30' id='f391dc16'/>
<pointer-type-def type-id='6ae20bbb' id='e67e532a'/>
<reference-type-def kind='lvalue' type-id='e2016eed' id='930ef1e0'/>
<pointer-type-def type-id='e2016eed' id='9f0f04c4'/>
<reference-type-def kind='lvalue' type-id='d6546f09' id='c354fb66'/>
<pointer-type-def type-id='d6546f09' id='cf550e4a'/>
<reference-type-def kind='lvalue' type-id='ee17e324' id='a169063d'/>
<pointer-type-def type-id='ee17e324' id='9568f359'/>
<reference-type-def kind='lvalue' type-id='7a51dc7f' id='570abb36'/>
<pointer-type-def type-id='7a51dc7f' id='630ace1a'/>
<reference-type-def kind='lvalue' type-id='3258ea59' id='79fcb982'/>
<reference-type-def kind='lvalue' type-id='f0981eeb' id='8c787cb7'/>
<pointer-type-def type-id='f0981eec' id='807869d4'/>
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
<class-decl name='__new_allocator&lt;OpenNet::Binding&gt;' size-in-bits='8' visibility='default' id='97cfb70a'>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='cb1f7b6f'/>
</member-type>
</class-decl>
<class-decl name='__new_allocator&lt;OpenNet::CArg&gt;' size-in-bits='8' visibility='default' id='d51eb3fa'>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='03f2f799'/>
</member-type>
</class-decl>
<class-decl name='__new_allocator&lt;OpenNet::KerArg&gt;' size-in-bits='8' visibility='default' id='f8db83c5'>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='693a9904'/>
</member-type>
</class-decl>
<class-decl name='__new_allocator&lt;OpenNet::KernelCall&gt;' size-in-bits='8' visibility='default' id='1da4061c'>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='065ed9d3'/>
</member-type>
</class-decl>
<class-decl name='__new_allocator&lt;OpenNet::Operation::Parameter&gt;' size-in-bits='8' visibility='default' id='b3df8edb'>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='34adef86'/>
</member-type>
</class-decl>
<class-decl name='__new_allocator&lt;OpenNet::StackedTensors&gt;' size-in-bits='8' visibility='default' id='8057be68'>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='8b731113'/>
</member-type>
</class-decl>
<class-decl name='__new_allocator&lt;char&gt;' size-in-bits='8' visibility='default' id='575773da'>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='8878231f'/>
</member-type>
</class-decl>
<class-decl name='__new_allocator&lt;float&gt;' size-in-bits='8' visibility='default' id='0a47f368'>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='c6c56feb'/>
</member-type>
</class-decl>
<class-decl name='__new_allocator&lt;int&gt;' size-in-bits='8' visibility='default' id='756683c9'>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='ff5dc7f0'/>
</member-type>
</class-decl>
<class-decl name='__new_allocator&lt;long unsigned int&gt;' size-in-bits='8' visibility='default' id='7a11eeda'>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='e8177e8d'/>
</member-type>
</class-decl>
<class-decl name='__new_allocator&lt;std::__cxx11::basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt; &gt;' size-in-bits='8' visibility='default' id='a4fd9fed'>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='4d14967a'/>
</member-type>
</class-decl>
<class-decl name='__shared_count&lt;(__gnu_cxx::_Lock_policy)2&gt;' size-in-bits='64' visibility='default' id='efd5fbe9'>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_pi' type-id='5701ee4f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__shared_ptr&lt;OpenNet::Tensor::State, (__gnu_cxx::_Lock_policy)2&gt;' size-in-bits='128' visibility='default' id='ad0a0b41'>
<base-class access='public' layout-offset-in-bits='0' type-id='f0d602d0'/>
<member-type access='public'>
<typedef-decl name='element_type' type-id='0f035759' id='6ae20bbb'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_ptr' type-id='e67e532a' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='_M_refcount' type-id='efd5fbe9' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__shared_ptr_access&lt;OpenNet::Tensor::State, (__gnu_cxx::_Lock_policy)2, false, false&gt;' size-in-bits='8' visibility='default' id='f0d602d0'>
<member-type access='public'>
<typedef-decl name='element_type' type-id='c6822a2a' id='914302f0'/>
</member-type>
</class-decl>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::KernelGraph::State, std::default_delete&lt;OpenNet::KernelGraph::State&gt; &gt;' size-in-bits='64' visibility='default' id='3dba154d'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::KernelGraph::State, std::default_delete&lt;OpenNet::KernelGraph::State&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='d12f3d50'>
<member-type access='public'>
<typedef-decl name='type' type-id='6f29c85e' id='bb2f8ad7'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='bb2f8ad7' id='62f3308d'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='24b52da2' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::KernelGroup::State, std::default_delete&lt;OpenNet::KernelGroup::State&gt; &gt;' size-in-bits='64' visibility='default' id='d21ce727'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::KernelGroup::State, std::default_delete&lt;OpenNet::KernelGroup::State&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='7d79b5e0'>
<member-type access='public'>
<typedef-decl name='type' type-id='5ef9599d' id='5ee74cf7'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='5ee74cf7' id='c254d42f'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='4adcf2be' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__uniq_ptr_impl&lt;OpenNet::Operation::State, std::default_delete&lt;OpenNet::Operation::State&gt; &gt;' size-in-bits='64' visibility='default' id='82713e4d'>
<member-type access='private'>
<class-decl name='_Ptr&lt;OpenNet::Operation::State, std::default_delete&lt;OpenNet::Operation::State&gt;, void&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='49be74c4'>
<member-type access='public'>
<typedef-decl name='type' type-id='8a5bf028' id='711e14d3'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='711e14d3' id='8f42ebd1'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='30a66b46' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='allocator&lt;OpenNet::Binding&gt;' size-in-bits='8' visibility='default' id='e12b6011'>
<base-class access='public' layout-offset-in-bits='0' type-id='97cfb70a'/>
</class-decl>
<class-decl name='allocator&lt;OpenNet::CArg&gt;' size-in-bits='8' visibility='default' id='ec41c043'>
<base-class access='public' layout-offset-in-bits='0' type-id='d51eb3fa'/>
</class-decl>
<class-decl name='allocator&lt;OpenNet::KerArg&gt;' size-in-bits='8' visibility='default' id='8c386ea8'>
<base-class access='public' layout-offset-in-bits='0' type-id='f8db83c5'/>
</class-decl>
<class-decl name='allocator&lt;OpenNet::KernelCall&gt;' size-in-bits='8' visibility='default' id='831b6701'>
<base-class access='public' layout-offset-in-bits='0' type-id='1da4061c'/>
</class-decl>
<class-decl name='allocator&lt;OpenNet::Operation::Parameter&gt;' size-in-bits='8' visibility='default' id='dc637f6a'>
<base-class access='public' layout-offset-in-bits='0' type-id='b3df8edb'/>
</class-decl>
<class-decl name='allocator&lt;OpenNet::StackedTensors&gt;' size-in-bits='8' visibility='default' id='a5bc1d71'>
<base-class access='public' layout-offset-in-bits='0' type-id='8057be68'/>
</class-decl>
<class-decl name='allocator&lt;char&gt;' size-in-bits='8' visibility='default' id='eb166b35'>
<base-class access='public' layout-offset-in-bits='0' type-id='575773da'/>
</class-decl>
<class-decl name='allocator&lt;float&gt;' size-in-bits='8' visibility='default' id='b321b3d5'>
<base-class access='public' layout-offset-in-bits='0' type-id='0a47f368'/>
</class-decl>
<class-decl name='allocator&lt;int&gt;' size-in-bits='8' visibility='default' id='fd01e504'>
<base-class access='public' layout-offset-in-bits='0' type-id='756683c9'/>
</class-decl>
<class-decl name='allocator&lt;long unsigned int&gt;' size-in-bits='8' visibility='default' id='a67ba367'>
<base-class access='public' layout-offset-in-bits='0' type-id='7a11eeda'/>
</class-decl>
<class-decl name='allocator&lt;std::__cxx11::basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt; &gt;' size-in-bits='8' visibility='default' id='faeece9e'>
<base-class access='public' layout-offset-in-bits='0' type-id='a4fd9fed'/>
</class-decl>
<class-decl name='basic_string_view&lt;char, std::char_traits&lt;char&gt; &gt;' size-in-bits='128' visibility='default' id='f4620fdb'>
<member-type access='public'>
<typedef-decl name='const_iterator' type-id='f0b4fd44' id='9f1f8342'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_pointer' type-id='f0b4fd44' id='e730f319'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='e4b4ea60' id='9105ac55'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='e54a1836'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='a84c031d' id='fb729c96'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_len' type-id='7a51dc7f' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='_M_str' type-id='80f4b756' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='shared_ptr&lt;OpenNet::Tensor::State&gt;' size-in-bits='128' visibility='default' id='01ed4a75'>
<base-class access='public' layout-offset-in-bits='0' type-id='ad0a0b41'/>
</class-decl>
<class-decl name='span&lt;int const, 18446744073709551615&gt;' size-in-bits='128' visibility='default' id='6332f8dd'>
<member-type access='public'>
<typedef-decl name='element_type' type-id='2448a865' id='3258ea59'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='6d60f45d' id='5a76e215'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='79fcb982' id='fe33c5e1'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='d85a07ee'/>
</member-type>
<data-member access='public' static='yes'>
<var-decl name='extent' type-id='ce1751af' mangled-name='_ZNSt4spanIKiLm18446744073709551615EE6extentE' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_ptr' type-id='5a76e215' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='_M_extent' type-id='88210274' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='tuple&lt;OpenNet::KernelGraph::State*, std::default_delete&lt;OpenNet::KernelGraph::State&gt; &gt;' size-in-bits='64' visibility='default' id='24b52da2'>
<base-class access='public' layout-offset-in-bits='0' type-id='b2cf5260'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::KernelGroup::State*, std::default_delete&lt;OpenNet::KernelGroup::State&gt; &gt;' size-in-bits='64' visibility='default' id='4adcf2be'>
<base-class access='public' layout-offset-in-bits='0' type-id='bd07925c'/>
</class-decl>
<class-decl name='tuple&lt;OpenNet::Operation::State*, std::default_delete&lt;OpenNet::Operation::State&gt; &gt;' size-in-bits='64' visibility='default' id='30a66b46'>
<base-class access='public' layout-offset-in-bits='0' type-id='d5fc7084'/>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::KernelGraph::State, std::default_delete&lt;OpenNet::KernelGraph::State&gt; &gt;' size-in-bits='64' visibility='default' id='6a8ecc46'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='45387cb6' id='c4046d79'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='62f3308d' id='5b141296'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='126ba3b5' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::KernelGroup::State, std::default_delete&lt;OpenNet::KernelGroup::State&gt; &gt;' size-in-bits='64' visibility='default' id='52f49888'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='00e207bd' id='dd85fd83'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='c254d42f' id='610a8358'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='64f4608b' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='unique_ptr&lt;OpenNet::Operation::State, std::default_delete&lt;OpenNet::Operation::State&gt; &gt;' size-in-bits='64' visibility='default' id='8acfbef2'>
<member-type access='public'>
<typedef-decl name='deleter_type' type-id='81704680' id='e0236309'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='8f42ebd1' id='ac1c90e6'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_t' type-id='f1d1f74d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='vector&lt;OpenNet::Binding, std::allocator&lt;OpenNet::Binding&gt; &gt;' size-in-bits='192' visibility='default' id='882dca21'>
<base-class access='protected' layout-offset-in-bits='0' type-id='732c9dee'/>
<member-type access='private'>
<typedef-decl name='_Tp_alloc_type' type-id='6f6ec3d7' id='c316eba0'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='e12b6011' id='75415ab2'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='0e420d18' id='fbecc2e5'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='4b2119d4' id='3ea1fa9d'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='c458c738' id='3806bb69'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='b2d2c4e6'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='afeaf501' id='d76d8366'/>
</member-type>
</class-decl>
<class-decl name='vector&lt;OpenNet::CArg, std::allocator&lt;OpenNet::CArg&gt; &gt;' size-in-bits='192' visibility='default' id='8977a6d9'>
<base-class access='protected' layout-offset-in-bits='0' type-id='cc42e51e'/>
<member-type access='private'>
<typedef-decl name='_Tp_alloc_type' type-id='58843be7' id='7a476380'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='ec41c043' id='7a42f8d2'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='42a4fd80' id='15ed9c05'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='cca68164' id='49e42b7d'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='a1bc0e30' id='33bdeb49'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='e037bd86'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='9841e34b' id='b11f7486'/>
</member-type>
</class-decl>
<class-decl name='vector&lt;OpenNet::KerArg, std::allocator&lt;OpenNet::KerArg&gt; &gt;' size-in-bits='192' visibility='default' id='3c55f71d'>
<base-class access='protected' layout-offset-in-bits='0' type-id='e11cd212'/>
<member-type access='private'>
<typedef-decl name='_Tp_alloc_type' type-id='6aa5ab9b' id='946cb234'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='8c386ea8' id='53998dfe'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='1c51cca0' id='9e4663e9'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='67ce5008' id='feffd0b1'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='8b6b7f10' id='3b6f8b4d'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='d057bc3a'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='9380fcda' id='c32d1a5a'/>
</member-type>
</class-decl>
<class-decl name='vector&lt;OpenNet::KernelCall, std::allocator&lt;OpenNet::KernelCall&gt; &gt;' size-in-bits='192' visibility='default' id='aec50151'>
<base-class access='protected' layout-offset-in-bits='0' type-id='959a8206'/>
<member-type access='private'>
<typedef-decl name='_Tp_alloc_type' type-id='ac14858f' id='7f2df058'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='831b6701' id='63f7669a'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='318f38e0' id='ee572f7d'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='9fea8e9c' id='3b5267e5'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='7bedbf50' id='16ee0551'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='eb0cbe1e'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='a2afda89' id='f22232fe'/>
</member-type>
</class-decl>
<class-decl name='vector&lt;OpenNet::Operation::Parameter, std::allocator&lt;OpenNet::Operation::Parameter&gt; &gt;' size-in-bits='192' visibility='default' id='aae266a5'>
<base-class access='protected' layout-offset-in-bits='0' type-id='4b26409a'/>
<member-type access='private'>
<typedef-decl name='_Tp_alloc_type' type-id='93e7208b' id='ef63e444'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='dc637f6a' id='fae1a8ce'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='c97e1780' id='4a6858f9'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='151609f8' id='b7a987c1'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='04487830' id='0021b0fd'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='8dc86f2a'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='3109c8bc' id='991199aa'/>
</member-type>
</class-decl>
<class-decl name='vector&lt;OpenNet::StackedTensors, std::allocator&lt;OpenNet::StackedTensors&gt; &gt;' size-in-bits='192' visibility='default' id='0f6b8f59'>
<base-class access='protected' layout-offset-in-bits='0' type-id='f444158e'/>
<member-type access='private'>
<typedef-decl name='_Tp_alloc_type' type-id='4abc7917' id='8b683150'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='a5bc1d71' id='70d932e2'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='ad098448' id='a285b995'/>
</member-type>
<member-type access='public'>
<typedef-decl name='difference_type' type-id='d368b855' id='0ce92c48'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='926efd14' id='216f9c0d'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='039b4688' id='d14e2279'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='aaa67876'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='169632a1' id='215082d6'/>
</member-type>
</class-decl>
<class-decl name='vector&lt;float, std::allocator&lt;float&gt; &gt;' size-in-bits='192' visibility='default' id='113979b1'>
<base-class access='protected' layout-offset-in-bits='0' type-id='12e89186'/>
<member-type access='private'>
<typedef-decl name='_Tp_alloc_type' type-id='6a6d771f' id='2a406ad8'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='b321b3d5' id='0f09e11a'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='34dd0180' id='bc6e06fd'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='4737f56c' id='ac53cf65'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='381d3230' id='ead478d1'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='bef3319e'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='a6c45d85' id='05ea057e'/>
</member-type>
</class-decl>
<class-decl name='vector&lt;int, std::allocator&lt;int&gt; &gt;' size-in-bits='192' visibility='default' id='fa4da94d'>
<base-class access='protected' layout-offset-in-bits='0' type-id='5c51f58a'/>
<member-type access='private'>
<typedef-decl name='_Tp_alloc_type' type-id='335c8c83' id='66f37704'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='fd01e504' id='92a6508e'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='acb43d58' id='b97435b9'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='4f918080' id='910e9b81'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='59d28078' id='e49336bd'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='2ffba0ea'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='95e97e5e' id='1927806a'/>
</member-type>
</class-decl>
<class-decl name='vector&lt;long unsigned int, std::allocator&lt;long unsigned int&gt; &gt;' size-in-bits='192' visibility='default' id='14be5431'>
<base-class access='protected' layout-offset-in-bits='0' type-id='2acd73be'/>
<member-type access='private'>
<typedef-decl name='_Tp_alloc_type' type-id='e2fcbf1f' id='925bddb0'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='a67ba367' id='36db8282'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='1e212170' id='19c7d435'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='63b34d6c' id='85b0a66d'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='5b13e7c0' id='76adf0d9'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='55b74916'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='f0981eec' id='83b18676'/>
</member-type>
</class-decl>
<class-decl name='vector&lt;std::__cxx11::basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt;, std::allocator&lt;std::__cxx11::basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt; &gt; &gt;' size-in-bits='192' visibility='default' id='d2fbbdeb'>
<base-class access='protected' layout-offset-in-bits='0' type-id='ef0d235a'/>
<member-type access='private'>
<typedef-decl name='_Tp_alloc_type' type-id='34e16db9' id='0980e760'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='faeece9e' id='93c11172'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='54841892' id='bd58a3a5'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='292cfc8a' id='4074d95d'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='d73881fe' id='ba426e29'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='0e6963a6'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='78905d30' id='e251ea26'/>
</member-type>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::KernelGraph::State*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='3712dfab'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='6f29c85e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::KernelGroup::State*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='d2b5c920'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='5ef9599d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;0, OpenNet::Operation::State*, false&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='228919c5'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='8a5bf028' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::KernelGraph::State&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='a0736b77'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='45387cb6' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::KernelGroup::State&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='998cbe12'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='00e207bd' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Head_base&lt;1, std::default_delete&lt;OpenNet::Operation::State&gt;, true&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='3c2ea059'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_head_impl' type-id='81704680' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::KernelGraph::State*, std::default_delete&lt;OpenNet::KernelGraph::State&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='b2cf5260'>
<base-class access='public' layout-offset-in-bits='0' type-id='4bb2963c'/>
<base-class access='private' layout-offset-in-bits='0' type-id='3712dfab'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='4bb2963c' id='79af0814'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::KernelGroup::State*, std::default_delete&lt;OpenNet::KernelGroup::State&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='bd07925c'>
<base-class access='public' layout-offset-in-bits='0' type-id='bc536683'/>
<base-class access='private' layout-offset-in-bits='0' type-id='d2b5c920'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='bc536683' id='2093e228'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;0, OpenNet::Operation::State*, std::default_delete&lt;OpenNet::Operation::State&gt; &gt;' size-in-bits='64' is-struct='yes' visibility='default' id='d5fc7084'>
<base-class access='public' layout-offset-in-bits='0' type-id='940dd8e2'/>
<base-class access='private' layout-offset-in-bits='0' type-id='228919c5'/>
<member-type access='public'>
<typedef-decl name='_Inherited' type-id='940dd8e2' id='2c0c8410'/>
</member-type>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::KernelGraph::State&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='4bb2963c'>
<base-class access='private' layout-offset-in-bits='0' type-id='a0736b77'/>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::KernelGroup::State&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='bc536683'>
<base-class access='private' layout-offset-in-bits='0' type-id='998cbe12'/>
</class-decl>
<class-decl name='_Tuple_impl&lt;1, std::default_delete&lt;OpenNet::Operation::State&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='940dd8e2'>
<base-class access='private' layout-offset-in-bits='0' type-id='3c2ea059'/>
</class-decl>
<class-decl name='_Vector_base&lt;OpenNet::Binding, std::allocator&lt;OpenNet::Binding&gt; &gt;' size-in-bits='192' is-struct='yes' visibility='default' id='732c9dee'>
<member-type access='public'>
<class-decl name='_Vector_impl' size-in-bits='192' is-struct='yes' visibility='default' id='f3d147d3'>
<base-class access='public' layout-offset-in-bits='0' type-id='e12b6011'/>
<base-class access='public' layout-offset-in-bits='0' type-id='12e7fcac'/>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='_Vector_impl_data' size-in-bits='192' is-struct='yes' visibility='default' id='12e7fcac'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_start' type-id='4b2119d4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='_M_finish' type-id='4b2119d4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='_M_end_of_storage' type-id='4b2119d4' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='_Tp_alloc_type' type-id='84148fcf' id='6f6ec3d7'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='e12b6011' id='f8fdc125'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='34e67f98' id='4b2119d4'/>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_impl' type-id='f3d147d3' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Vector_base&lt;OpenNet::CArg, std::allocator&lt;OpenNet::CArg&gt; &gt;' size-in-bits='192' is-struct='yes' visibility='default' id='cc42e51e'>
<member-type access='public'>
<class-decl name='_Vector_impl' size-in-bits='192' is-struct='yes' visibility='default' id='67de38c3'>
<base-class access='public' layout-offset-in-bits='0' type-id='ec41c043'/>
<base-class access='public' layout-offset-in-bits='0' type-id='df339b7c'/>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='_Vector_impl_data' size-in-bits='192' is-struct='yes' visibility='default' id='df339b7c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_start' type-id='cca68164' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='_M_finish' type-id='cca68164' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='_M_end_of_storage' type-id='cca68164' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='_Tp_alloc_type' type-id='7bd180a5' id='58843be7'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='ec41c043' id='0349da35'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='9c64eef0' id='cca68164'/>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_impl' type-id='67de38c3' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Vector_base&lt;OpenNet::KerArg, std::allocator&lt;OpenNet::KerArg&gt; &gt;' size-in-bits='192' is-struct='yes' visibility='default' id='e11cd212'>
<member-type access='public'>
<class-decl name='_Vector_impl' size-in-bits='192' is-struct='yes' visibility='default' id='5807c6e7'>
<base-class access='public' layout-offset-in-bits='0' type-id='8c386ea8'/>
<base-class access='public' layout-offset-in-bits='0' type-id='71c31fb0'/>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='_Vector_impl_data' size-in-bits='192' is-struct='yes' visibility='default' id='71c31fb0'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_start' type-id='67ce5008' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='_M_finish' type-id='67ce5008' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='_M_end_of_storage' type-id='67ce5008' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='_Tp_alloc_type' type-id='082ea448' id='6aa5ab9b'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='8c386ea8' id='aa6fd271'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='2cd5c0d0' id='67ce5008'/>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_impl' type-id='5807c6e7' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Vector_base&lt;OpenNet::KernelCall, std::allocator&lt;OpenNet::KernelCall&gt; &gt;' size-in-bits='192' is-struct='yes' visibility='default' id='959a8206'>
<member-type access='public'>
<class-decl name='_Vector_impl' size-in-bits='192' is-struct='yes' visibility='default' id='13bdfc2b'>
<base-class access='public' layout-offset-in-bits='0' type-id='831b6701'/>
<base-class access='public' layout-offset-in-bits='0' type-id='b2330c84'/>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='_Vector_impl_data' size-in-bits='192' is-struct='yes' visibility='default' id='b2330c84'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_start' type-id='9fea8e9c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='_M_finish' type-id='9fea8e9c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='_M_end_of_storage' type-id='9fea8e9c' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='_Tp_alloc_type' type-id='57007053' id='ac14858f'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='831b6701' id='fcb120ed'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='fd4eaf10' id='9fea8e9c'/>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_impl' type-id='13bdfc2b' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Vector_base&lt;OpenNet::Operation::Parameter, std::allocator&lt;OpenNet::Operation::Parameter&gt; &gt;' size-in-bits='192' is-struct='yes' visibility='default' id='4b26409a'>
<member-type access='public'>
<class-decl name='_Vector_impl' size-in-bits='192' is-struct='yes' visibility='default' id='ce4a116f'>
<base-class access='public' layout-offset-in-bits='0' type-id='dc637f6a'/>
<base-class access='public' layout-offset-in-bits='0' type-id='11003578'/>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='_Vector_impl_data' size-in-bits='192' is-struct='yes' visibility='default' id='11003578'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_start' type-id='151609f8' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='_M_finish' type-id='151609f8' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='_M_end_of_storage' type-id='151609f8' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='_Tp_alloc_type' type-id='dc63a4ee' id='93e7208b'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='dc637f6a' id='9b0ed9e1'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='105cc8f0' id='151609f8'/>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_impl' type-id='ce4a116f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Vector_base&lt;OpenNet::StackedTensors, std::allocator&lt;OpenNet::StackedTensors&gt; &gt;' size-in-bits='192' is-struct='yes' visibility='default' id='f444158e'>
<member-type access='public'>
<class-decl name='_Vector_impl' size-in-bits='192' is-struct='yes' visibility='default' id='adc73533'>
<base-class access='public' layout-offset-in-bits='0' type-id='a5bc1d71'/>
<base-class access='public' layout-offset-in-bits='0' type-id='0238c94c'/>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='_Vector_impl_data' size-in-bits='192' is-struct='yes' visibility='default' id='0238c94c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_start' type-id='926efd14' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='_M_finish' type-id='926efd14' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='_M_end_of_storage' type-id='926efd14' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='_Tp_alloc_type' type-id='f7bb118b' id='4abc7917'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='a5bc1d71' id='0969f365'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='a5bdd388' id='926efd14'/>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_impl' type-id='adc73533' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Vector_base&lt;float, std::allocator&lt;float&gt; &gt;' size-in-bits='192' is-struct='yes' visibility='default' id='12e89186'>
<member-type access='public'>
<class-decl name='_Vector_impl' size-in-bits='192' is-struct='yes' visibility='default' id='f08e7fab'>
<base-class access='public' layout-offset-in-bits='0' type-id='b321b3d5'/>
<base-class access='public' layout-offset-in-bits='0' type-id='81ffb704'/>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='_Vector_impl_data' size-in-bits='192' is-struct='yes' visibility='default' id='81ffb704'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_start' type-id='4737f56c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='_M_finish' type-id='4737f56c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='_M_end_of_storage' type-id='4737f56c' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='_Tp_alloc_type' type-id='3d51442b' id='6a6d771f'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='b321b3d5' id='8ad4d73d'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='2b3072f0' id='4737f56c'/>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_impl' type-id='f08e7fab' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Vector_base&lt;int, std::allocator&lt;int&gt; &gt;' size-in-bits='192' is-struct='yes' visibility='default' id='5c51f58a'>
<member-type access='public'>
<class-decl name='_Vector_impl' size-in-bits='192' is-struct='yes' visibility='default' id='a3a5759f'>
<base-class access='public' layout-offset-in-bits='0' type-id='fd01e504'/>
<base-class access='public' layout-offset-in-bits='0' type-id='98f44c48'/>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='_Vector_impl_data' size-in-bits='192' is-struct='yes' visibility='default' id='98f44c48'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_start' type-id='4f918080' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='_M_finish' type-id='4f918080' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='_M_end_of_storage' type-id='4f918080' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='_Tp_alloc_type' type-id='ba1c6784' id='335c8c83'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='fd01e504' id='e37536c9'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='269bbfd8' id='4f918080'/>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_impl' type-id='a3a5759f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Vector_base&lt;long unsigned int, std::allocator&lt;long unsigned int&gt; &gt;' size-in-bits='192' is-struct='yes' visibility='default' id='2acd73be'>
<member-type access='public'>
<class-decl name='_Vector_impl' size-in-bits='192' is-struct='yes' visibility='default' id='dd59faa3'>
<base-class access='public' layout-offset-in-bits='0' type-id='a67ba367'/>
<base-class access='public' layout-offset-in-bits='0' type-id='36a7479c'/>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='_Vector_impl_data' size-in-bits='192' is-struct='yes' visibility='default' id='36a7479c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_start' type-id='63b34d6c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='_M_finish' type-id='63b34d6c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='_M_end_of_storage' type-id='63b34d6c' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='_Tp_alloc_type' type-id='f4474e21' id='e2fcbf1f'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='a67ba367' id='03641f3d'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='9b751060' id='63b34d6c'/>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_impl' type-id='dd59faa3' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='_Vector_base&lt;std::__cxx11::basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt;, std::allocator&lt;std::__cxx11::basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt; &gt; &gt;' size-in-bits='192' is-struct='yes' visibility='default' id='ef0d235a'>
<member-type access='public'>
<class-decl name='_Vector_impl' size-in-bits='192' is-struct='yes' visibility='default' id='33cc192f'>
<base-class access='public' layout-offset-in-bits='0' type-id='faeece9e'/>
<base-class access='public' layout-offset-in-bits='0' type-id='4cdb0e38'/>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='_Vector_impl_data' size-in-bits='192' is-struct='yes' visibility='default' id='4cdb0e38'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_start' type-id='292cfc8a' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='_M_finish' type-id='292cfc8a' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='_M_end_of_storage' type-id='292cfc8a' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='_Tp_alloc_type' type-id='49f424a4' id='34e16db9'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='faeece9e' id='7727900f'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='8179e48e' id='292cfc8a'/>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_impl' type-id='33cc192f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='__array_traits&lt;OpenNet::Window::Dimension, 6&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='d8687010'>
<member-type access='public'>
<typedef-decl name='_Type' type-id='20eda2dc' id='c565b656'/>
</member-type>
</class-decl>
<class-decl name='__array_traits&lt;long unsigned int, 3&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='8fa201b6'>
<member-type access='public'>
<typedef-decl name='_Type' type-id='0955670c' id='445d42e2'/>
</member-type>
</class-decl>
<class-decl name='__array_traits&lt;long unsigned int, 6&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='119a7f97'>
<member-type access='public'>
<typedef-decl name='_Type' type-id='0d5c291d' id='3549bd71'/>
</member-type>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::KernelGraph::State, std::default_delete&lt;OpenNet::KernelGraph::State&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='126ba3b5'>
<base-class access='public' layout-offset-in-bits='0' type-id='3dba154d'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::KernelGroup::State, std::default_delete&lt;OpenNet::KernelGroup::State&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='64f4608b'>
<base-class access='public' layout-offset-in-bits='0' type-id='d21ce727'/>
</class-decl>
<class-decl name='__uniq_ptr_data&lt;OpenNet::Operation::State, std::default_delete&lt;OpenNet::Operation::State&gt;, true, true&gt;' size-in-bits='64' is-struct='yes' visibility='default' id='f1d1f74d'>
<base-class access='public' layout-offset-in-bits='0' type-id='82713e4d'/>
</class-decl>
<class-decl name='allocator_traits&lt;std::allocator&lt;OpenNet::Binding&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='b380f66d'>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='e12b6011' id='d64f31e6'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_void_pointer' type-id='eaa32e2f' id='75fcba38'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='52fd1d59' id='f5aa8099'/>
</member-type>
<member-type access='public'>
<typedef-decl name='rebind_alloc' type-id='e12b6011' id='932d9174'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='22436cb2'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='afeaf501' id='3275e432'/>
</member-type>
</class-decl>
<class-decl name='allocator_traits&lt;std::allocator&lt;OpenNet::CArg&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='cfd97b63'>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='ec41c043' id='8db85046'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_void_pointer' type-id='eaa32e2f' id='1affb7d8'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='ef9873eb' id='9f02d1b9'/>
</member-type>
<member-type access='public'>
<typedef-decl name='rebind_alloc' type-id='ec41c043' id='d4c2a1d4'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='dad14392'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='9841e34b' id='7bcebd92'/>
</member-type>
</class-decl>
<class-decl name='allocator_traits&lt;std::allocator&lt;OpenNet::KerArg&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='4a39f264'>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='8c386ea8' id='0856f0a5'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_void_pointer' type-id='eaa32e2f' id='7a9537d3'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='f3dcd938' id='375e9054'/>
</member-type>
<member-type access='public'>
<typedef-decl name='rebind_alloc' type-id='8c386ea8' id='83ad52c7'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='18d9552b'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='9380fcda' id='31856eb1'/>
</member-type>
</class-decl>
<class-decl name='allocator_traits&lt;std::allocator&lt;OpenNet::KernelCall&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='6e238631'>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='831b6701' id='be693b18'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_void_pointer' type-id='eaa32e2f' id='81f7b93a'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='84f637e1' id='b380e38f'/>
</member-type>
<member-type access='public'>
<typedef-decl name='rebind_alloc' type-id='831b6701' id='ee0c8082'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='e5c30b60'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='a2afda89' id='9d9327c0'/>
</member-type>
</class-decl>
<class-decl name='allocator_traits&lt;std::allocator&lt;OpenNet::Operation::Parameter&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='74507c0a'>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='dc637f6a' id='f77b3ae3'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_void_pointer' type-id='eaa32e2f' id='9535f3f1'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='3dec54ea' id='3fbb32d6'/>
</member-type>
<member-type access='public'>
<typedef-decl name='rebind_alloc' type-id='dc637f6a' id='43e1a7b9'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='35f5032d'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='3109c8bc' id='5cab8c93'/>
</member-type>
</class-decl>
<class-decl name='allocator_traits&lt;std::allocator&lt;OpenNet::StackedTensors&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='6b4f5111'>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='a5bc1d71' id='fabeb6e4'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_void_pointer' type-id='eaa32e2f' id='30e2e1b6'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='33bd45b9' id='184c1483'/>
</member-type>
<member-type access='public'>
<typedef-decl name='rebind_alloc' type-id='a5bc1d71' id='dd0b3c86'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='49f320f4'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='169632a1' id='e6606ff4'/>
</member-type>
</class-decl>
<class-decl name='allocator_traits&lt;std::allocator&lt;char&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='3ca5891d'>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='eb166b35' id='89c162b6'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_pointer' type-id='80f4b756' id='41f85645'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_void_pointer' type-id='eaa32e2f' id='6eee9288'/>
</member-type>
<member-type access='public'>
<typedef-decl name='difference_type' type-id='d368b855' id='be783224'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='26a90f95' id='441cf729'/>
</member-type>
<member-type access='public'>
<typedef-decl name='rebind_alloc' type-id='eb166b35' id='451b9584'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='33da15a2'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='a84c031d' id='60e26202'/>
</member-type>
</class-decl>
<class-decl name='allocator_traits&lt;std::allocator&lt;float&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='ff106209'>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='b321b3d5' id='bdc3875c'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_void_pointer' type-id='eaa32e2f' id='c66b92de'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='361f7a7d' id='ee111ebb'/>
</member-type>
<member-type access='public'>
<typedef-decl name='rebind_alloc' type-id='b321b3d5' id='f7e3ab5e'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='e92f8dbc'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='a6c45d85' id='b74c35dc'/>
</member-type>
</class-decl>
<class-decl name='allocator_traits&lt;std::allocator&lt;int&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='f1573630'>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='fd01e504' id='79c75881'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_void_pointer' type-id='eaa32e2f' id='f2ab8d9f'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='7292109c' id='e8d266d8'/>
</member-type>
<member-type access='public'>
<typedef-decl name='rebind_alloc' type-id='fd01e504' id='8b05d70b'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='015f6f6f'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='95e97e5e' id='54d63095'/>
</member-type>
</class-decl>
<class-decl name='allocator_traits&lt;std::allocator&lt;long unsigned int&gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='cb905277'>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='a67ba367' id='b66241fe'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_void_pointer' type-id='eaa32e2f' id='d6631240'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='807869d4' id='ebd3acb1'/>
</member-type>
<member-type access='public'>
<typedef-decl name='rebind_alloc' type-id='a67ba367' id='b22db78c'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='a214f83a'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='f0981eec' id='f0128e5a'/>
</member-type>
</class-decl>
<class-decl name='allocator_traits&lt;std::allocator&lt;std::__cxx11::basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt; &gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='ec83407e'>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='faeece9e' id='042f1025'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_void_pointer' type-id='eaa32e2f' id='cdafcf53'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='f391dc16' id='0e05d6d4'/>
</member-type>
<member-type access='public'>
<typedef-decl name='rebind_alloc' type-id='faeece9e' id='67258647'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='680e3fab'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='78905d30' id='61d29631'/>
</member-type>
</class-decl>
<class-decl name='array&lt;OpenNet::Window::Dimension, 6&gt;' size-in-bits='1152' is-struct='yes' visibility='default' id='b97f4270'>
<member-type access='public'>
<typedef-decl name='const_iterator' type-id='0dfa0135' id='d9105a61'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_pointer' type-id='0dfa0135' id='57d2bbd0'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='11fa0781' id='b2cc7210'/>
</member-type>
<member-type access='public'>
<typedef-decl name='iterator' type-id='9f0f04c4' id='35cf1211'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='9f0f04c4' id='551ba6c0'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='930ef1e0' id='de4ccd20'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='03a96847'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='720af844' id='e2016eed'/>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_elems' type-id='c565b656' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='array&lt;long unsigned int, 3&gt;' size-in-bits='192' is-struct='yes' visibility='default' id='78dcb516'>
<member-type access='public'>
<typedef-decl name='const_iterator' type-id='e4a08fe9' id='161482d5'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_pointer' type-id='e4a08fe9' id='add1781c'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='f0a0a2cd' id='e25376fc'/>
</member-type>
<member-type access='public'>
<typedef-decl name='iterator' type-id='cf550e4a' id='95e69b75'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='cf550e4a' id='a957113c'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='c354fb66' id='e956171c'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='5f7918c3'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='f0981eec' id='d6546f09'/>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_elems' type-id='445d42e2' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='array&lt;long unsigned int, 6&gt;' size-in-bits='384' is-struct='yes' visibility='default' id='fad532f7'>
<member-type access='public'>
<typedef-decl name='const_iterator' type-id='571abd1a' id='74d61338'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_pointer' type-id='571abd1a' id='e4184633'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='4b1aaa36' id='2708d427'/>
</member-type>
<member-type access='public'>
<typedef-decl name='iterator' type-id='9568f359' id='e70143f8'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='9568f359' id='b3d2c9f3'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='a169063d' id='3d6977e7'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='7a51dc7f' id='74043b84'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='f0981eec' id='ee17e324'/>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_elems' type-id='3549bd71' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='default_delete&lt;OpenNet::KernelGraph::State&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='45387cb6'/>
<class-decl name='default_delete&lt;OpenNet::KernelGroup::State&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='00e207bd'/>
<class-decl name='default_delete&lt;OpenNet::Operation::State&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='81704680'/>
<class-decl name='remove_extent&lt;OpenNet::Tensor::State&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='b4d028e0'>
<member-type access='public'>
<typedef-decl name='type' type-id='c6822a2a' id='0f035759'/>
</member-type>
</class-decl>
<typedef-decl name='ptrdiff_t' type-id='95e97e5f' id='d368b855'/>
<typedef-decl name='string' type-id='78905d30' id='4a30a7f0'/>
<namespace-decl name='__detail'>
<class-decl name='__extent_storage&lt;18446744073709551615&gt;' size-in-bits='64' visibility='default' id='88210274'>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_extent_value' type-id='7a51dc7f' visibility='default'/>
</data-member>
</class-decl>
</namespace-decl>
<namespace-decl name='__cxx11'>
<class-decl name='basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt;' size-in-bits='256' visibility='default' id='78905d30'>
<member-type access='private'>
<enum-decl name='__anonymous_enum__' is-anonymous='yes' id='08f5ca18'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='_S_local_capacity' value='15'/>
</enum-decl>
</member-type>
<member-type access='private'>
<class-decl name='_Alloc_hider' size-in-bits='64' is-struct='yes' visibility='default' id='609cddd7'>
<base-class access='public' layout-offset-in-bits='0' type-id='eb166b35'/>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_p' type-id='55302d18' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='private'>
<class-decl name='__sv_wrapper' size-in-bits='128' is-struct='yes' visibility='default' id='1ea15e6b'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='_M_sv' type-id='a50bee65' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='private'>
<typedef-decl name='_Char_alloc_type' type-id='b2841cbf' id='a690ea7b'/>
</member-type>
<member-type access='private'>
<typedef-decl name='__sv_type' type-id='f4620fdb' id='a50bee65'/>
</member-type>
<member-type access='public'>
<typedef-decl name='allocator_type' type-id='a690ea7b' id='ecc584c1'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_pointer' type-id='e578bfb8' id='eaf957f8'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='a7761d58' id='cca3ea98'/>
</member-type>
<member-type access='public'>
<typedef-decl name='difference_type' type-id='1f08f581' id='5ee759c1'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='f6819fd8' id='55302d18'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='ebdb6078' id='7a3ff0b8'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='9167d06f' id='760a34af'/>
</member-type>
<member-type access='private'>
<union-decl name='__anonymous_union__' size-in-bits='128' is-anonymous='yes' visibility='default' id='ac5ab595'>
<data-member access='public'>
<var-decl name='_M_local_buf' type-id='ac1fa8c0' visibility='default'/>
</data-member>
<data-member access='public'>
<var-decl name='_M_allocated_capacity' type-id='760a34af' visibility='default'/>
</data-member>
</union-decl>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='_M_dataplus' type-id='609cddd7' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='_M_string_length' type-id='760a34af' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='128'>
<var-decl name='' type-id='ac5ab595' visibility='default'/>
</data-member>
</class-decl>
</namespace-decl>
</namespace-decl>
<namespace-decl name='__gnu_cxx'>
<class-decl name='__alloc_traits&lt;std::allocator&lt;OpenNet::Binding&gt;, OpenNet::Binding&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='24da6d74'>
<base-class access='public' layout-offset-in-bits='0' type-id='b380f66d'/>
<member-type access='public'>
<class-decl name='rebind&lt;OpenNet::Binding&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='9ab224f4'>
<member-type access='public'>
<typedef-decl name='other' type-id='932d9174' id='84148fcf'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='14578339' id='0e420d18'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='f5aa8099' id='34e67f98'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='445177fc' id='c458c738'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='3275e432' id='0bcf8a55'/>
</member-type>
</class-decl>
<class-decl name='__alloc_traits&lt;std::allocator&lt;OpenNet::CArg&gt;, OpenNet::CArg&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='6fa518b4'>
<base-class access='public' layout-offset-in-bits='0' type-id='cfd97b63'/>
<member-type access='public'>
<class-decl name='rebind&lt;OpenNet::CArg&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='ed96cc64'>
<member-type access='public'>
<typedef-decl name='other' type-id='d4c2a1d4' id='7bd180a5'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='39679091' id='42a4fd80'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='9f02d1b9' id='9c64eef0'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='58fc10bc' id='a1bc0e30'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='7bcebd92' id='543d8d9d'/>
</member-type>
</class-decl>
<class-decl name='__alloc_traits&lt;std::allocator&lt;OpenNet::KerArg&gt;, OpenNet::KerArg&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='a4bd31fc'>
<base-class access='public' layout-offset-in-bits='0' type-id='4a39f264'/>
<member-type access='public'>
<class-decl name='rebind&lt;OpenNet::KerArg&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='e01918db'>
<member-type access='public'>
<typedef-decl name='other' type-id='83ad52c7' id='082ea448'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='e3e39371' id='1c51cca0'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='375e9054' id='2cd5c0d0'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='3e9022e4' id='8b6b7f10'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='31856eb1' id='f5aa21bd'/>
</member-type>
</class-decl>
<class-decl name='__alloc_traits&lt;std::allocator&lt;OpenNet::KernelCall&gt;, OpenNet::KernelCall&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='3cb26b34'>
<base-class access='public' layout-offset-in-bits='0' type-id='6e238631'/>
<member-type access='public'>
<class-decl name='rebind&lt;OpenNet::KernelCall&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='6fd5bc32'>
<member-type access='public'>
<typedef-decl name='other' type-id='ee0c8082' id='57007053'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='ddfee831' id='318f38e0'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='b380e38f' id='fd4eaf10'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='a6b68a5c' id='7bedbf50'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='9d9327c0' id='331173fd'/>
</member-type>
</class-decl>
<class-decl name='__alloc_traits&lt;std::allocator&lt;OpenNet::Operation::Parameter&gt;, OpenNet::Operation::Parameter&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='0d9a12e4'>
<base-class access='public' layout-offset-in-bits='0' type-id='74507c0a'/>
<member-type access='public'>
<class-decl name='rebind&lt;OpenNet::Operation::Parameter&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='82d8aa09'>
<member-type access='public'>
<typedef-decl name='other' type-id='43e1a7b9' id='dc63a4ee'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='88622a11' id='c97e1780'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='3fbb32d6' id='105cc8f0'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='0627424c' id='04487830'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='5cab8c93' id='77486b9d'/>
</member-type>
</class-decl>
<class-decl name='__alloc_traits&lt;std::allocator&lt;OpenNet::StackedTensors&gt;, OpenNet::StackedTensors&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='ad2ba0dc'>
<base-class access='public' layout-offset-in-bits='0' type-id='6b4f5111'/>
<member-type access='public'>
<class-decl name='rebind&lt;OpenNet::StackedTensors&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='0b796c8e'>
<member-type access='public'>
<typedef-decl name='other' type-id='dd0b3c86' id='f7bb118b'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='0f472a89' id='ad098448'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='184c1483' id='a5bdd388'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='44b25764' id='039b4688'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='e6606ff4' id='54e87105'/>
</member-type>
</class-decl>
<class-decl name='__alloc_traits&lt;std::allocator&lt;char&gt;, char&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='cabbe960'>
<base-class access='public' layout-offset-in-bits='0' type-id='3ca5891d'/>
<member-type access='public'>
<class-decl name='rebind&lt;char&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='f576feb4'>
<member-type access='public'>
<typedef-decl name='other' type-id='451b9584' id='b2841cbf'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='const_pointer' type-id='41f85645' id='e578bfb8'/>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='7143f5f9' id='a7761d58'/>
</member-type>
<member-type access='public'>
<typedef-decl name='difference_type' type-id='be783224' id='1f08f581'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='441cf729' id='f6819fd8'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='b4cd6570' id='ebdb6078'/>
</member-type>
<member-type access='public'>
<typedef-decl name='size_type' type-id='33da15a2' id='9167d06f'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='60e26202' id='1206e395'/>
</member-type>
</class-decl>
<class-decl name='__alloc_traits&lt;std::allocator&lt;float&gt;, float&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='06b4e86c'>
<base-class access='public' layout-offset-in-bits='0' type-id='ff106209'/>
<member-type access='public'>
<class-decl name='rebind&lt;float&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='7c0bdcba'>
<member-type access='public'>
<typedef-decl name='other' type-id='f7e3ab5e' id='3d51442b'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='1bedbb91' id='34dd0180'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='ee111ebb' id='2b3072f0'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='2a2ef174' id='381d3230'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='b74c35dc' id='0f29399d'/>
</member-type>
</class-decl>
<class-decl name='__alloc_traits&lt;std::allocator&lt;int&gt;, int&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='bd824a5c'>
<base-class access='public' layout-offset-in-bits='0' type-id='f1573630'/>
<member-type access='public'>
<class-decl name='rebind&lt;int&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='49e8feef'>
<member-type access='public'>
<typedef-decl name='other' type-id='8b05d70b' id='ba1c6784'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='7b64c139' id='acb43d58'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='e8d266d8' id='269bbfd8'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='135ab404' id='59d28078'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='54d63095' id='2e0e4395'/>
</member-type>
</class-decl>
<class-decl name='__alloc_traits&lt;std::allocator&lt;long unsigned int&gt;, long unsigned int&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='744d533c'>
<base-class access='public' layout-offset-in-bits='0' type-id='cb905277'/>
<member-type access='public'>
<class-decl name='rebind&lt;long unsigned int&gt;' size-in-bits='8' is-struct='yes' visibility='default' id='63d3fa4c'>
<member-type access='public'>
<typedef-decl name='other' type-id='b22db78c' id='f4474e21'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='7484d921' id='1e212170'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='ebd3acb1' id='9b751060'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='6faab7a4' id='5b13e7c0'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='f0128e5a' id='4349e24d'/>
</member-type>
</class-decl>
<class-decl name='__alloc_traits&lt;std::allocator&lt;std::__cxx11::basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt; &gt;, std::__cxx11::basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='821fa8aa'>
<base-class access='public' layout-offset-in-bits='0' type-id='ec83407e'/>
<member-type access='public'>
<class-decl name='rebind&lt;std::_Rb_tree_node&lt;std::__cxx11::basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt; &gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='51505a87'>
<member-type access='public'>
<typedef-decl name='other' type-id='67258647' id='0791b648'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<class-decl name='rebind&lt;std::__cxx11::basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt; &gt;' size-in-bits='8' is-struct='yes' visibility='default' id='c6e0c089'>
<member-type access='public'>
<typedef-decl name='other' type-id='67258647' id='49f424a4'/>
</member-type>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='const_reference' type-id='08597637' id='54841892'/>
</member-type>
<member-type access='public'>
<typedef-decl name='pointer' type-id='0e05d6d4' id='8179e48e'/>
</member-type>
<member-type access='public'>
<typedef-decl name='reference' type-id='9a41d492' id='d73881fe'/>
</member-type>
<member-type access='public'>
<typedef-decl name='value_type' type-id='61d29631' id='2da7db9b'/>
</member-type>
</class-decl>
</namespace-decl>
<namespace-decl name='OpenNet'>
<class-decl name='GEMMLowpMatrixMultiplyReshapedKernel' size-in-bits='128' visibility='default' id='afdc7a8a'>
<base-class access='public' layout-offset-in-bits='0' type-id='346df3d9'/>
<member-function access='public' static='yes'>
<function-decl name='Validate' mangled-name='_ZN7OpenNet36GEMMLowpMatrixMultiplyReshapedKernel8ValidateEPKNS_10TensorInfoES3_S3_RKNS_17GEMMLHSMatrixInfoERKNS_17GEMMRHSMatrixInfoERKNS_15GEMMReshapeInfoE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet36GEMMLowpMatrixMultiplyReshapedKernel8ValidateEPKNS_10TensorInfoES3_S3_RKNS_17GEMMLHSMatrixInfoERKNS_17GEMMRHSMatrixInfoERKNS_15GEMMReshapeInfoE'>
<parameter type-id='95275f4c'/>
<parameter type-id='95275f4c'/>
<parameter type-id='95275f4c'/>
<parameter type-id='98826fef'/>
<parameter type-id='8ff55465'/>
<parameter type-id='4e18ad25'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Configure' mangled-name='_ZN7OpenNet36GEMMLowpMatrixMultiplyReshapedKernel9ConfigureEPKNS_6TensorES3_PS1_RKNS_17GEMMLHSMatrixInfoERKNS_17GEMMRHSMatrixInfoERKNS_15GEMMReshapeInfoE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet36GEMMLowpMatrixMultiplyReshapedKernel9ConfigureEPKNS_6TensorES3_PS1_RKNS_17GEMMLHSMatrixInfoERKNS_17GEMMRHSMatrixInfoERKNS_15GEMMReshapeInfoE'>
<parameter type-id='7b8e06b8' is-artificial='yes'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='b06eac31'/>
<parameter type-id='98826fef'/>
<parameter type-id='8ff55465'/>
<parameter type-id='4e18ad25'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='GEMMLowpOutputStageKernel' size-in-bits='128' visibility='default' id='5936236c'>
<base-class access='public' layout-offset-in-bits='0' type-id='346df3d9'/>
<member-function access='public' static='yes'>
<function-decl name='QuantizeMultiplier' mangled-name='_ZN7OpenNet25GEMMLowpOutputStageKernel18QuantizeMultiplierEdPiS1_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet25GEMMLowpOutputStageKernel18QuantizeMultiplierEdPiS1_'>
<parameter type-id='a0eb0f08'/>
<parameter type-id='4aafb922'/>
<parameter type-id='4aafb922'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' static='yes'>
<function-decl name='Validate' mangled-name='_ZN7OpenNet25GEMMLowpOutputStageKernel8ValidateEPKNS_10TensorInfoERKNS_25GEMMLowpOutputStageInputsIS1_EES3_RKNS_15GEMMReshapeInfoERKNS_23GEMMLowpOutputStageInfoE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet25GEMMLowpOutputStageKernel8ValidateEPKNS_10TensorInfoERKNS_25GEMMLowpOutputStageInputsIS1_EES3_RKNS_15GEMMReshapeInfoERKNS_23GEMMLowpOutputStageInfoE'>
<parameter type-id='95275f4c'/>
<parameter type-id='9d3a295f'/>
<parameter type-id='95275f4c'/>
<parameter type-id='4e18ad25'/>
<parameter type-id='e6a125ba'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Configure' mangled-name='_ZN7OpenNet25GEMMLowpOutputStageKernel9ConfigureEPKNS_6TensorERKNS_25GEMMLowpOutputStageInputsIS1_EEPS1_RKNS_15GEMMReshapeInfoERKNS_23GEMMLowpOutputStageInfoE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet25GEMMLowpOutputStageKernel9ConfigureEPKNS_6TensorERKNS_25GEMMLowpOutputStageInputsIS1_EEPS1_RKNS_15GEMMReshapeInfoERKNS_23GEMMLowpOutputStageInfoE'>
<parameter type-id='85b2f47a' is-artificial='yes'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='26f4eccb'/>
<parameter type-id='b06eac31'/>
<parameter type-id='4e18ad25'/>
<parameter type-id='e6a125ba'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='GEMMLowpReductionKernel' size-in-bits='128' visibility='default' id='21626d18'>
<base-class access='public' layout-offset-in-bits='0' type-id='346df3d9'/>
<member-function access='public' static='yes'>
<function-decl name='Validate' mangled-name='_ZN7OpenNet23GEMMLowpReductionKernel8ValidateEPKNS_10TensorInfoES3_RKNS_17GEMMRHSMatrixInfoERKNS_15GEMMReshapeInfoE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet23GEMMLowpReductionKernel8ValidateEPKNS_10TensorInfoES3_RKNS_17GEMMRHSMatrixInfoERKNS_15GEMMReshapeInfoE'>
<parameter type-id='95275f4c'/>
<parameter type-id='95275f4c'/>
<parameter type-id='8ff55465'/>
<parameter type-id='4e18ad25'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' static='yes'>
<function-decl name='Validate' mangled-name='_ZN7OpenNet23GEMMLowpReductionKernel8ValidateEPKNS_10TensorInfoES3_RKNS_17GEMMLHSMatrixInfoERKNS_15GEMMReshapeInfoE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet23GEMMLowpReductionKernel8ValidateEPKNS_10TensorInfoES3_RKNS_17GEMMLHSMatrixInfoERKNS_15GEMMReshapeInfoE'>
<parameter type-id='95275f4c'/>
<parameter type-id='95275f4c'/>
<parameter type-id='98826fef'/>
<parameter type-id='4e18ad25'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Configure' mangled-name='_ZN7OpenNet23GEMMLowpReductionKernel9ConfigureEPKNS_6TensorEPS1_RKNS_17GEMMRHSMatrixInfoERKNS_15GEMMReshapeInfoE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet23GEMMLowpReductionKernel9ConfigureEPKNS_6TensorEPS1_RKNS_17GEMMRHSMatrixInfoERKNS_15GEMMReshapeInfoE'>
<parameter type-id='36089d9e' is-artificial='yes'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='b06eac31'/>
<parameter type-id='8ff55465'/>
<parameter type-id='4e18ad25'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Configure' mangled-name='_ZN7OpenNet23GEMMLowpReductionKernel9ConfigureEPKNS_6TensorEPS1_RKNS_17GEMMLHSMatrixInfoERKNS_15GEMMReshapeInfoE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet23GEMMLowpReductionKernel9ConfigureEPKNS_6TensorEPS1_RKNS_17GEMMLHSMatrixInfoERKNS_15GEMMReshapeInfoE'>
<parameter type-id='36089d9e' is-artificial='yes'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='b06eac31'/>
<parameter type-id='98826fef'/>
<parameter type-id='4e18ad25'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='GEMMReshapeInfo' size-in-bits='224' visibility='default' id='82df9a70'>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mM' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='32'>
<var-decl name='mN' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='mK' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='96'>
<var-decl name='mWidth' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='128'>
<var-decl name='mHeight' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='160'>
<var-decl name='mDepth' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='192'>
<var-decl name='mInputAs3d' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='200'>
<var-decl name='mBroadcastBias' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='GEMMReshapeLHSMatrixKernel' size-in-bits='128' visibility='default' id='0af68e1d'>
<base-class access='public' layout-offset-in-bits='0' type-id='346df3d9'/>
<member-function access='public' static='yes'>
<function-decl name='Validate' mangled-name='_ZN7OpenNet26GEMMReshapeLHSMatrixKernel8ValidateEPKNS_10TensorInfoES3_RKNS_17GEMMLHSMatrixInfoEb' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet26GEMMReshapeLHSMatrixKernel8ValidateEPKNS_10TensorInfoES3_RKNS_17GEMMLHSMatrixInfoEb'>
<parameter type-id='95275f4c'/>
<parameter type-id='95275f4c'/>
<parameter type-id='98826fef'/>
<parameter type-id='c894953d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Configure' mangled-name='_ZN7OpenNet26GEMMReshapeLHSMatrixKernel9ConfigureEPKNS_6TensorEPS1_RKNS_17GEMMLHSMatrixInfoEb' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet26GEMMReshapeLHSMatrixKernel9ConfigureEPKNS_6TensorEPS1_RKNS_17GEMMLHSMatrixInfoEb'>
<parameter type-id='0293209d' is-artificial='yes'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='b06eac31'/>
<parameter type-id='98826fef'/>
<parameter type-id='c894953d'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='GEMMReshapeRHSMatrixKernel' size-in-bits='128' visibility='default' id='9dc60b1b'>
<base-class access='public' layout-offset-in-bits='0' type-id='346df3d9'/>
<member-function access='public' static='yes'>
<function-decl name='Validate' mangled-name='_ZN7OpenNet26GEMMReshapeRHSMatrixKernel8ValidateEPKNS_10TensorInfoES3_RKNS_17GEMMRHSMatrixInfoE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet26GEMMReshapeRHSMatrixKernel8ValidateEPKNS_10TensorInfoES3_RKNS_17GEMMRHSMatrixInfoE'>
<parameter type-id='95275f4c'/>
<parameter type-id='95275f4c'/>
<parameter type-id='8ff55465'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Configure' mangled-name='_ZN7OpenNet26GEMMReshapeRHSMatrixKernel9ConfigureEPKNS_6TensorEPS1_RKNS_17GEMMRHSMatrixInfoE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet26GEMMReshapeRHSMatrixKernel9ConfigureEPKNS_6TensorEPS1_RKNS_17GEMMRHSMatrixInfoE'>
<parameter type-id='b46732bb' is-artificial='yes'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='b06eac31'/>
<parameter type-id='8ff55465'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='KernelGraph' size-in-bits='64' visibility='default' id='9c25aba7'>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='6361bf88'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='6a8ecc46' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='StackedTensorsLookup' mangled-name='_ZNK7OpenNet11KernelGraph20StackedTensorsLookupERKSt6vectorINS_14StackedTensorsESaIS2_EERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEPm' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet11KernelGraph20StackedTensorsLookupERKSt6vectorINS_14StackedTensorsESaIS2_EERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEPm'>
<parameter type-id='cccf5e84' is-artificial='yes'/>
<parameter type-id='7ad2fbda'/>
<parameter type-id='13a9aa92'/>
<parameter type-id='630ace1a'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='AddStackedTensors' mangled-name='_ZN7OpenNet11KernelGraph17AddStackedTensorsERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKSt6vectorIS6_SaIS6_EE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGraph17AddStackedTensorsERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKSt6vectorIS6_SaIS6_EE'>
<parameter type-id='34b8fdff' is-artificial='yes'/>
<parameter type-id='13a9aa92'/>
<parameter type-id='71830f2a'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='UserKernelGroupK' mangled-name='_ZN7OpenNet11KernelGraph16UserKernelGroupKERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEjRKSt6vectorINS_4CArgESaISA_EERKS9_INS_14StackedTensorsESaISF_EERKS9_INS_10KernelCallESaISK_EERKS9_INS_6KerArgESaISP_EEPNS_11KernelGroupE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGraph16UserKernelGroupKERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEjRKSt6vectorINS_4CArgESaISA_EERKS9_INS_14StackedTensorsESaISF_EERKS9_INS_10KernelCallESaISK_EERKS9_INS_6KerArgESaISP_EEPNS_11KernelGroupE'>
<parameter type-id='34b8fdff' is-artificial='yes'/>
<parameter type-id='13a9aa92'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='ea1fe4ea'/>
<parameter type-id='7ad2fbda'/>
<parameter type-id='077e48a2'/>
<parameter type-id='1c409ac6'/>
<parameter type-id='7574f71a'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='UserKernelGroup' mangled-name='_ZN7OpenNet11KernelGraph15UserKernelGroupERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKSt6vectorINS_4CArgESaISA_EERKS9_INS_10KernelCallESaISF_EEPNS_11KernelGroupE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGraph15UserKernelGroupERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKSt6vectorINS_4CArgESaISA_EERKS9_INS_10KernelCallESaISF_EEPNS_11KernelGroupE'>
<parameter type-id='34b8fdff' is-artificial='yes'/>
<parameter type-id='13a9aa92'/>
<parameter type-id='ea1fe4ea'/>
<parameter type-id='077e48a2'/>
<parameter type-id='7574f71a'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='CloseKernelGroupNoMerge' mangled-name='_ZN7OpenNet11KernelGraph23CloseKernelGroupNoMergeEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGraph23CloseKernelGroupNoMergeEv'>
<parameter type-id='34b8fdff' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='CloseKernelGroup' mangled-name='_ZN7OpenNet11KernelGraph16CloseKernelGroupEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGraph16CloseKernelGroupEv'>
<parameter type-id='34b8fdff' is-artificial='yes'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='UserKernel' mangled-name='_ZN7OpenNet11KernelGraph10UserKernelERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERNS_9OperationE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGraph10UserKernelERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERNS_9OperationE'>
<parameter type-id='34b8fdff' is-artificial='yes'/>
<parameter type-id='13a9aa92'/>
<parameter type-id='ce74d665'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='OpenKernelGroup' mangled-name='_ZN7OpenNet11KernelGraph15OpenKernelGroupERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGraph15OpenKernelGroupERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE'>
<parameter type-id='34b8fdff' is-artificial='yes'/>
<parameter type-id='13a9aa92'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~KernelGraph' mangled-name='_ZN7OpenNet11KernelGraphD4Ev' visibility='default' binding='global'>
<parameter type-id='34b8fdff' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~KernelGraph' mangled-name='_ZN7OpenNet11KernelGraphD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGraphD2Ev'>
<parameter type-id='34b8fdff' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='KernelGraph' mangled-name='_ZN7OpenNet11KernelGraphC4Ev' visibility='default' binding='global'>
<parameter type-id='34b8fdff' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='KernelGraph' mangled-name='_ZN7OpenNet11KernelGraphC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGraphC2Ev'>
<parameter type-id='34b8fdff' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='KernelGroup' size-in-bits='64' visibility='default' id='3fededec'>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='3352162d'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='52f49888' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='Display' mangled-name='_ZNK7OpenNet11KernelGroup7DisplayEP8_IO_FILE' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet11KernelGroup7DisplayEP8_IO_FILE'>
<parameter type-id='8aff1021' is-artificial='yes'/>
<parameter type-id='822cd80b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetLocalSize' mangled-name='_ZNK7OpenNet11KernelGroup12GetLocalSizeEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet11KernelGroup12GetLocalSizeEv'>
<parameter type-id='8aff1021' is-artificial='yes'/>
<return type-id='7a51dc7f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetLaunchQty' mangled-name='_ZNK7OpenNet11KernelGroup12GetLaunchQtyEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet11KernelGroup12GetLaunchQtyEv'>
<parameter type-id='8aff1021' is-artificial='yes'/>
<return type-id='7a51dc7f'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Run' mangled-name='_ZN7OpenNet11KernelGroup3RunEPv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroup3RunEPv'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='eaa32e2f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetArgument' mangled-name='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4spanIKiLm18446744073709551615EE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4spanIKiLm18446744073709551615EE'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='13a9aa92'/>
<parameter type-id='6332f8dd'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetArgument' mangled-name='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEi' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEi'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='13a9aa92'/>
<parameter type-id='3ff5601b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetArgument' mangled-name='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKNS_6TensorEm' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroup11SetArgumentERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKNS_6TensorEm'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='13a9aa92'/>
<parameter type-id='ff206d38'/>
<parameter type-id='7a51dc7f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~KernelGroup' mangled-name='_ZN7OpenNet11KernelGroupD4Ev' visibility='default' binding='global'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~KernelGroup' mangled-name='_ZN7OpenNet11KernelGroupD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroupD2Ev'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='operator=' mangled-name='_ZN7OpenNet11KernelGroupaSEOS0_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroupaSEOS0_'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='13030530'/>
<return type-id='6974e436'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='KernelGroup' mangled-name='_ZN7OpenNet11KernelGroupC4EOS0_' visibility='default' binding='global'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='13030530'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='KernelGroup' mangled-name='_ZN7OpenNet11KernelGroupC2EOS0_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroupC2EOS0_'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<parameter type-id='13030530'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='KernelGroup' mangled-name='_ZN7OpenNet11KernelGroupC4Ev' visibility='default' binding='global'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='KernelGroup' mangled-name='_ZN7OpenNet11KernelGroupC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet11KernelGroupC2Ev'>
<parameter type-id='7574f71a' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Operation' size-in-bits='128' visibility='default' id='346df3d9'>
<member-type access='public'>
<class-decl name='Parameter' size-in-bits='192' is-struct='yes' visibility='default' id='3109c8bc'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mTensor' type-id='fb2066ec' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mDirection' type-id='e5489d4c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='mDimensions' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mValue' type-id='3ff5601b' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<member-type access='public'>
<typedef-decl name='Range' type-id='78dcb516' id='b60d5b75'/>
</member-type>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='a4d450fa'/>
</member-type>
<data-member access='private' static='yes'>
<var-decl name='NUM_ARGUMENTS_PER_1D_ARRAY' type-id='20f5f452' mangled-name='_ZN7OpenNet9Operation26NUM_ARGUMENTS_PER_1D_ARRAYE' visibility='default'/>
</data-member>
<data-member access='private' static='yes'>
<var-decl name='NUM_ARGUMENTS_PER_1D_TENSOR' type-id='20f5f452' mangled-name='_ZN7OpenNet9Operation27NUM_ARGUMENTS_PER_1D_TENSORE' visibility='default'/>
</data-member>
<data-member access='private' static='yes'>
<var-decl name='NUM_ARGUMENTS_PER_2D_TENSOR' type-id='20f5f452' mangled-name='_ZN7OpenNet9Operation27NUM_ARGUMENTS_PER_2D_TENSORE' visibility='default'/>
</data-member>
<data-member access='private' static='yes'>
<var-decl name='NUM_ARGUMENTS_PER_3D_TENSOR' type-id='20f5f452' mangled-name='_ZN7OpenNet9Operation27NUM_ARGUMENTS_PER_3D_TENSORE' visibility='default'/>
</data-member>
<data-member access='private' static='yes'>
<var-decl name='NUM_ARGUMENTS_PER_4D_TENSOR' type-id='20f5f452' mangled-name='_ZN7OpenNet9Operation27NUM_ARGUMENTS_PER_4D_TENSORE' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='64'>
<var-decl name='mState' type-id='8acfbef2' visibility='default'/>
</data-member>
<member-function access='public' static='yes'>
<function-decl name='GwsFromWindow' mangled-name='_ZN7OpenNet9Operation13GwsFromWindowERKNS_6WindowE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation13GwsFromWindowERKNS_6WindowE'>
<parameter type-id='4d2baba3'/>
<return type-id='b60d5b75'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetTarget' mangled-name='_ZNK7OpenNet9Operation9GetTargetEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Operation9GetTargetEv'>
<parameter type-id='2c634dda' is-artificial='yes'/>
<return type-id='3a29f1a6'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetTarget' mangled-name='_ZN7OpenNet9Operation9SetTargetEPKNS_9ProcessorE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation9SetTargetEPKNS_9ProcessorE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='edb298b9'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetTarget' mangled-name='_ZN7OpenNet9Operation9SetTargetENS_6TargetE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation9SetTargetENS_6TargetE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='3a29f1a6'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetLwsHint' mangled-name='_ZNK7OpenNet9Operation10GetLwsHintEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Operation10GetLwsHintEv'>
<parameter type-id='2c634dda' is-artificial='yes'/>
<return type-id='b60d5b75'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='SetLwsHint' mangled-name='_ZN7OpenNet9Operation10SetLwsHintERKSt5arrayImLm3EE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation10SetLwsHintERKSt5arrayImLm3EE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='f5980839'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='GetMaxWorkgroupSize' mangled-name='_ZN7OpenNet9Operation19GetMaxWorkgroupSizeEPm' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation19GetMaxWorkgroupSizeEPm'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='630ace1a'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='GetKernel' mangled-name='_ZN7OpenNet9Operation9GetKernelEv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation9GetKernelEv'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<return type-id='eaa32e2f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetConfigId' mangled-name='_ZNK7OpenNet9Operation11GetConfigIdEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Operation11GetConfigIdEv'>
<parameter type-id='2c634dda' is-artificial='yes'/>
<return type-id='80f4b756'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetBorderSize' mangled-name='_ZNK7OpenNet9Operation13GetBorderSizeEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Operation13GetBorderSizeEv'>
<parameter type-id='2c634dda' is-artificial='yes'/>
<return type-id='5b4317dc'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='IsParallelisable' mangled-name='_ZNK7OpenNet9Operation16IsParallelisableEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Operation16IsParallelisableEv'>
<parameter type-id='2c634dda' is-artificial='yes'/>
<return type-id='c894953d'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetWindow' mangled-name='_ZNK7OpenNet9Operation9GetWindowEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet9Operation9GetWindowEv'>
<parameter type-id='2c634dda' is-artificial='yes'/>
<return type-id='4d2baba3'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='operator=' mangled-name='_ZN7OpenNet9OperationaSEOS0_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9OperationaSEOS0_'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='44ed4b79'/>
<return type-id='ce74d665'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Operation' mangled-name='_ZN7OpenNet9OperationC4EOS0_' visibility='default' binding='global'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='44ed4b79'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Operation' mangled-name='_ZN7OpenNet9OperationC2EOS0_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9OperationC2EOS0_'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='44ed4b79'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected' constructor='yes'>
<function-decl name='Operation' mangled-name='_ZN7OpenNet9OperationC4Ev' visibility='default' binding='global'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected' constructor='yes'>
<function-decl name='Operation' mangled-name='_ZN7OpenNet9OperationC2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9OperationC2Ev'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected'>
<function-decl name='Enqueue' mangled-name='_ZN7OpenNet9Operation7EnqueueERKNS_6WindowEPv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation7EnqueueERKNS_6WindowEPv'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='4d2baba3'/>
<parameter type-id='eaa32e2f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='private'>
<function-decl name='AddBytes' mangled-name='_ZN7OpenNet9Operation8AddBytesERjPKvm' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation8AddBytesERjPKvm'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='8c787cb7'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='7a51dc7f'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected'>
<function-decl name='AddParameter' mangled-name='_ZN7OpenNet9Operation12AddParameterERjmRKNS_6WindowE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation12AddParameterERjmRKNS_6WindowE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='8c787cb7'/>
<parameter type-id='7a51dc7f'/>
<parameter type-id='4d2baba3'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected'>
<function-decl name='Add1DArrayArgument' mangled-name='_ZN7OpenNet9Operation18Add1DArrayArgumentERjPKNS_6TensorERKSt6vectorImSaImEEjRKNS_6WindowE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation18Add1DArrayArgumentERjPKNS_6TensorERKSt6vectorImSaImEEjRKNS_6WindowE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='8c787cb7'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='281b5cfa'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='4d2baba3'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected'>
<function-decl name='AddArrayArgument' mangled-name='_ZN7OpenNet9Operation16AddArrayArgumentEjRjPKNS_6TensorERKSt6vectorImSaImEEjRKNS_6WindowE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation16AddArrayArgumentEjRjPKNS_6TensorERKSt6vectorImSaImEEjRKNS_6WindowE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='8c787cb7'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='281b5cfa'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='4d2baba3'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected'>
<function-decl name='Add2DTensorArgumentIf' mangled-name='_ZN7OpenNet9Operation21Add2DTensorArgumentIfEbRjPKNS_6TensorERKNS_6WindowE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation21Add2DTensorArgumentIfEbRjPKNS_6TensorERKNS_6WindowE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='c894953d'/>
<parameter type-id='8c787cb7'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='4d2baba3'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected'>
<function-decl name='Add1DTensorArgumentIf' mangled-name='_ZN7OpenNet9Operation21Add1DTensorArgumentIfEbRjPKNS_6TensorERKNS_6WindowE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation21Add1DTensorArgumentIfEbRjPKNS_6TensorERKNS_6WindowE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='c894953d'/>
<parameter type-id='8c787cb7'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='4d2baba3'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected'>
<function-decl name='Add4DTensorArgument' mangled-name='_ZN7OpenNet9Operation19Add4DTensorArgumentERjPKNS_6TensorERKNS_6WindowE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation19Add4DTensorArgumentERjPKNS_6TensorERKNS_6WindowE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='8c787cb7'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='4d2baba3'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected'>
<function-decl name='Add3DTensorArgument' mangled-name='_ZN7OpenNet9Operation19Add3DTensorArgumentERjPKNS_6TensorERKNS_6WindowE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation19Add3DTensorArgumentERjPKNS_6TensorERKNS_6WindowE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='8c787cb7'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='4d2baba3'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected'>
<function-decl name='Add2DTensorArgument' mangled-name='_ZN7OpenNet9Operation19Add2DTensorArgumentERjPKNS_6TensorERKNS_6WindowE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation19Add2DTensorArgumentERjPKNS_6TensorERKNS_6WindowE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='8c787cb7'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='4d2baba3'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected'>
<function-decl name='Add1DTensorArgument' mangled-name='_ZN7OpenNet9Operation19Add1DTensorArgumentERjPKNS_6TensorERKNS_6WindowE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation19Add1DTensorArgumentERjPKNS_6TensorERKNS_6WindowE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='8c787cb7'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='4d2baba3'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected'>
<function-decl name='AddTensorArgument' mangled-name='_ZN7OpenNet9Operation17AddTensorArgumentEjRjPKNS_6TensorERKNS_6WindowE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation17AddTensorArgumentEjRjPKNS_6TensorERKNS_6WindowE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='f0981eeb'/>
<parameter type-id='8c787cb7'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='4d2baba3'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='protected'>
<function-decl name='ConfigureKernel' mangled-name='_ZN7OpenNet9Operation15ConfigureKernelERKNS_10SourceCodeERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESB_RKSt6vectorINS0_9ParameterESaISD_EERKNS_6WindowE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation15ConfigureKernelERKNS_10SourceCodeERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESB_RKSt6vectorINS0_9ParameterESaISD_EERKNS_6WindowE'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='4a4ab01b'/>
<parameter type-id='13a9aa92'/>
<parameter type-id='13a9aa92'/>
<parameter type-id='cb78d276'/>
<parameter type-id='4d2baba3'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Operation' mangled-name='_ZN7OpenNet9OperationD4Ev' visibility='default' binding='global'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Operation' mangled-name='_ZN7OpenNet9OperationD0Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9OperationD0Ev'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes' vtable-offset='-1'>
<function-decl name='~Operation' mangled-name='_ZN7OpenNet9OperationD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9OperationD2Ev'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' vtable-offset='2'>
<function-decl name='Run' mangled-name='_ZN7OpenNet9Operation3RunERKNS_6WindowEPv' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet9Operation3RunERKNS_6WindowEPv'>
<parameter type-id='d274dcb1' is-artificial='yes'/>
<parameter type-id='4d2baba3'/>
<parameter type-id='eaa32e2f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='StridedSliceKernel' size-in-bits='128' visibility='default' id='6e903532'>
<base-class access='public' layout-offset-in-bits='0' type-id='346df3d9'/>
<member-type access='public'>
<typedef-decl name='Coordinates' type-id='fa4da94d' id='f2242520'/>
</member-type>
<member-function access='public' static='yes'>
<function-decl name='Validate' mangled-name='_ZN7OpenNet18StridedSliceKernel8ValidateEPKNS_10TensorInfoES3_RKSt6vectorIiSaIiEES8_S8_iii' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet18StridedSliceKernel8ValidateEPKNS_10TensorInfoES3_RKSt6vectorIiSaIiEES8_S8_iii'>
<parameter type-id='95275f4c'/>
<parameter type-id='95275f4c'/>
<parameter type-id='210e14a2'/>
<parameter type-id='210e14a2'/>
<parameter type-id='210e14a2'/>
<parameter type-id='3ff5601b'/>
<parameter type-id='3ff5601b'/>
<parameter type-id='3ff5601b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Configure' mangled-name='_ZN7OpenNet18StridedSliceKernel9ConfigureEPKNS_6TensorEPS1_RKSt6vectorIiSaIiEES9_S9_iii' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet18StridedSliceKernel9ConfigureEPKNS_6TensorEPS1_RKSt6vectorIiSaIiEES9_S9_iii'>
<parameter type-id='aa9c6b20' is-artificial='yes'/>
<parameter type-id='fb2066ec'/>
<parameter type-id='b06eac31'/>
<parameter type-id='210e14a2'/>
<parameter type-id='210e14a2'/>
<parameter type-id='210e14a2'/>
<parameter type-id='3ff5601b'/>
<parameter type-id='3ff5601b'/>
<parameter type-id='3ff5601b'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Tensor' size-in-bits='128' visibility='default' id='1c676389'>
<member-type access='private'>
<class-decl name='State' is-struct='yes' visibility='default' is-declaration-only='yes' id='c6822a2a'/>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mState' type-id='01ed4a75' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='GetBuffer' mangled-name='_ZNK7OpenNet6Tensor9GetBufferEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Tensor9GetBufferEv'>
<parameter type-id='fb2066ec' is-artificial='yes'/>
<return type-id='eaa32e2f'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='WriteBytes' mangled-name='_ZN7OpenNet6Tensor10WriteBytesEmPKvm' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Tensor10WriteBytesEmPKvm'>
<parameter type-id='b06eac31' is-artificial='yes'/>
<parameter type-id='7a51dc7f'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='7a51dc7f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='ReadBytes' mangled-name='_ZNK7OpenNet6Tensor9ReadBytesEmPvm' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Tensor9ReadBytesEmPvm'>
<parameter type-id='fb2066ec' is-artificial='yes'/>
<parameter type-id='7a51dc7f'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='7a51dc7f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='Write' mangled-name='_ZN7OpenNet6Tensor5WriteEPKvm' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6Tensor5WriteEPKvm'>
<parameter type-id='b06eac31' is-artificial='yes'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='7a51dc7f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='Read' mangled-name='_ZNK7OpenNet6Tensor4ReadEPvm' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Tensor4ReadEPvm'>
<parameter type-id='fb2066ec' is-artificial='yes'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='7a51dc7f'/>
<return type-id='a52161d5'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetInfo' mangled-name='_ZNK7OpenNet6Tensor7GetInfoEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet6Tensor7GetInfoEv'>
<parameter type-id='fb2066ec' is-artificial='yes'/>
<return type-id='99276598'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~Tensor' mangled-name='_ZN7OpenNet6TensorD4Ev' visibility='default' binding='global'>
<parameter type-id='b06eac31' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' destructor='yes'>
<function-decl name='~Tensor' mangled-name='_ZN7OpenNet6TensorD2Ev' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6TensorD2Ev'>
<parameter type-id='b06eac31' is-artificial='yes'/>
<parameter type-id='95e97e5e' is-artificial='yes'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public'>
<function-decl name='operator=' mangled-name='_ZN7OpenNet6TensoraSEOS0_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6TensoraSEOS0_'>
<parameter type-id='b06eac31' is-artificial='yes'/>
<parameter type-id='352ef1f9'/>
<return type-id='ac6ea5e5'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Tensor' mangled-name='_ZN7OpenNet6TensorC4EOS0_' visibility='default' binding='global'>
<parameter type-id='b06eac31' is-artificial='yes'/>
<parameter type-id='352ef1f9'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Tensor' mangled-name='_ZN7OpenNet6TensorC2EOS0_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6TensorC2EOS0_'>
<parameter type-id='b06eac31' is-artificial='yes'/>
<parameter type-id='352ef1f9'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Tensor' mangled-name='_ZN7OpenNet6TensorC4EPNS_9ProcessorERKNS_10TensorInfoE' visibility='default' binding='global'>
<parameter type-id='b06eac31' is-artificial='yes'/>
<parameter type-id='54e74e3a'/>
<parameter type-id='99276598'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Tensor' mangled-name='_ZN7OpenNet6TensorC2EPNS_9ProcessorERKNS_10TensorInfoE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6TensorC2EPNS_9ProcessorERKNS_10TensorInfoE'>
<parameter type-id='b06eac31' is-artificial='yes'/>
<parameter type-id='54e74e3a'/>
<parameter type-id='99276598'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='TensorShape' size-in-bits='384' visibility='default' id='32031ada'>
<data-member access='private' static='yes'>
<var-decl name='MAX_RANK' type-id='ce1751af' mangled-name='_ZN7OpenNet11TensorShape8MAX_RANKE' visibility='default'/>
</data-member>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mSizes' type-id='fad532f7' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='GetElementQty' mangled-name='_ZNK7OpenNet11TensorShape13GetElementQtyEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet11TensorShape13GetElementQtyEv'>
<parameter type-id='09801e73' is-artificial='yes'/>
<return type-id='7a51dc7f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetRank' mangled-name='_ZNK7OpenNet11TensorShape7GetRankEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet11TensorShape7GetRankEv'>
<parameter type-id='09801e73' is-artificial='yes'/>
<return type-id='7a51dc7f'/>
</function-decl>
</member-function>
</class-decl>
<class-decl name='Window' size-in-bits='1152' visibility='default' id='fcd17edc'>
<member-type access='public'>
<class-decl name='Dimension' size-in-bits='192' is-struct='yes' visibility='default' id='720af844'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='start' type-id='7a51dc7f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='end' type-id='7a51dc7f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='step' type-id='7a51dc7f' visibility='default'/>
</data-member>
</class-decl>
</member-type>
<data-member access='private' layout-offset-in-bits='0'>
<var-decl name='mDimensions' type-id='b97f4270' visibility='default'/>
</data-member>
<member-function access='public' constructor='yes'>
<function-decl name='Window' mangled-name='_ZN7OpenNet6WindowC4ERKNS_11TensorShapeES3_' visibility='default' binding='global'>
<parameter type-id='2437b0aa' is-artificial='yes'/>
<parameter type-id='15803157'/>
<parameter type-id='15803157'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
<member-function access='public' constructor='yes'>
<function-decl name='Window' mangled-name='_ZN7OpenNet6WindowC2ERKNS_11TensorShapeES3_' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet6WindowC2ERKNS_11TensorShapeES3_'>
<parameter type-id='2437b0aa' is-artificial='yes'/>
<parameter type-id='15803157'/>
<parameter type-id='15803157'/>
<return type-id='48b5725f'/>
</function-decl>
</member-function>
</class-decl>
<enum-decl name='CallLocation' id='97758924'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='LOC_GROUP' value='0'/>
<enumerator name='LOC_IN_GROUP' value='0'/>
</enum-decl>
<enum-decl name='DataType' id='ae8870f3'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='UNKNOWN' value='0'/>
<enumerator name='U8' value='1'/>
<enumerator name='S8' value='2'/>
<enumerator name='QASYMM8' value='3'/>
<enumerator name='QASYMM8_SIGNED' value='4'/>
<enumerator name='U16' value='5'/>
<enumerator name='S16' value='6'/>
<enumerator name='QASYMM16' value='7'/>
<enumerator name='QSYMM16' value='8'/>
<enumerator name='F16' value='9'/>
<enumerator name='U32' value='10'/>
<enumerator name='S32' value='11'/>
<enumerator name='F32' value='12'/>
</enum-decl>
<enum-decl name='Direction' id='e5489d4c'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='O_IN' value='1'/>
<enumerator name='O_OUT' value='2'/>
</enum-decl>
<enum-decl name='GEMMLowpOutputStageType' id='48fdb018'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='NONE' value='0'/>
<enumerator name='QUANTIZE_DOWN_FIXEDPOINT' value='1'/>
<enumerator name='QUANTIZE_DOWN_FLOAT' value='2'/>
<enumerator name='DEQUANTIZE' value='3'/>
</enum-decl>
<enum-decl name='Target' id='3a29f1a6'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='PORTABLE' value='0'/>
<enumerator name='AVX2' value='1'/>
<enumerator name='AVX512_VNNI' value='2'/>
<enumerator name='TENSOR_CORES' value='3'/>
</enum-decl>
<class-decl name='Binding' size-in-bits='384' is-struct='yes' visibility='default' id='afeaf501'>
<member-type access='public'>
<enum-decl name='Kind' id='f33b403a'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='ARGUMENT' value='0'/>
<enumerator name='IMMEDIATE' value='1'/>
<enumerator name='INDEX' value='2'/>
<enumerator name='INDIRECT' value='3'/>
<enumerator name='OPERATION' value='4'/>
</enum-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mKind' type-id='f33b403a' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mName' type-id='4a30a7f0' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='mValue' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='352'>
<var-decl name='mOper' type-id='a84c031d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='CArg' size-in-bits='320' is-struct='yes' visibility='default' id='9841e34b'>
<member-type access='public'>
<enum-decl name='Kind' id='b4edde4a'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='TENSOR' value='0'/>
<enumerator name='LOCAL' value='1'/>
<enumerator name='SCALAR' value='2'/>
<enumerator name='ARRAY' value='3'/>
</enum-decl>
</member-type>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mKind' type-id='b4edde4a' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mType' type-id='ae8870f3' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mName' type-id='4a30a7f0' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='GEMMLHSMatrixInfo' size-in-bits='128' is-struct='yes' visibility='default' id='2229b9ee'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='m0' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='k0' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='v0' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='transpose' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='104'>
<var-decl name='interleave' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='GEMMLowpOutputStageInfo' size-in-bits='320' is-struct='yes' visibility='default' id='3c58afc1'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mType' type-id='48fdb018' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mLhsZeroPoint' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mRhsZeroPoint' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='mRealMultiplier' type-id='a6c45d85' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mMultiplier' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='mShift' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mOutputType' type-id='ae8870f3' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='mOutputZeroPoint' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='mMin' type-id='3ff5601b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='mMax' type-id='3ff5601b' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='GEMMLowpOutputStageInputs&lt;OpenNet::Tensor&gt;' size-in-bits='384' is-struct='yes' visibility='default' id='e405cfb4'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mColumnSums' type-id='fb2066ec' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mRowSums' type-id='fb2066ec' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mBias' type-id='fb2066ec' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mRhsZeroPoints' type-id='fb2066ec' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='mMultipliers' type-id='fb2066ec' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='mShifts' type-id='fb2066ec' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='GEMMLowpOutputStageInputs&lt;OpenNet::TensorInfo&gt;' size-in-bits='384' is-struct='yes' visibility='default' id='4a942bec'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mColumnSums' type-id='95275f4c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mRowSums' type-id='95275f4c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mBias' type-id='95275f4c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mRhsZeroPoints' type-id='95275f4c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='mMultipliers' type-id='95275f4c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='mShifts' type-id='95275f4c' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='GEMMRHSMatrixInfo' size-in-bits='128' is-struct='yes' visibility='default' id='7bf440b0'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='n0' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='k0' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='h0' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='transpose' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='104'>
<var-decl name='interleave' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='KerArg' size-in-bits='704' is-struct='yes' visibility='default' id='9380fcda'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mName' type-id='4a30a7f0' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='mDirection' type-id='e5489d4c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='mArgSize' type-id='7a51dc7f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='mItemSize_byte' type-id='7a51dc7f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='mCArgName' type-id='4a30a7f0' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='KernelCall' size-in-bits='512' is-struct='yes' visibility='default' id='a2afda89'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mName' type-id='4a30a7f0' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='mLocation' type-id='97758924' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='mBindings' type-id='882dca21' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='PaddingSize' size-in-bits='128' is-struct='yes' visibility='default' id='5b4317dc'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mTop' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mRight' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mBottom' type-id='f0981eeb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='mLeft' type-id='f0981eeb' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='QuantizationInfo' size-in-bits='384' is-struct='yes' visibility='default' id='9ce7ced1'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mScales' type-id='113979b1' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mZeroPoints' type-id='fa4da94d' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='StackedTensors' size-in-bits='448' is-struct='yes' visibility='default' id='169632a1'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mName' type-id='4a30a7f0' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='mMembers' type-id='d2fbbdeb' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='TensorInfo' size-in-bits='960' is-struct='yes' visibility='default' id='bf47c5d1'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='mShape' type-id='32031ada' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='mType' type-id='ae8870f3' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='mQuantization' type-id='9ce7ced1' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='mPadding' type-id='5b4317dc' visibility='default'/>
</data-member>
<member-function access='public' const='yes'>
<function-decl name='GetSize' mangled-name='_ZNK7OpenNet10TensorInfo7GetSizeEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10TensorInfo7GetSizeEv'>
<parameter type-id='95275f4c' is-artificial='yes'/>
<return type-id='7a51dc7f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetFirstElementOffset' mangled-name='_ZNK7OpenNet10TensorInfo21GetFirstElementOffsetEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10TensorInfo21GetFirstElementOffsetEv'>
<parameter type-id='95275f4c' is-artificial='yes'/>
<return type-id='7a51dc7f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='GetStride' mangled-name='_ZNK7OpenNet10TensorInfo9GetStrideEm' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10TensorInfo9GetStrideEm'>
<parameter type-id='95275f4c' is-artificial='yes'/>
<parameter type-id='7a51dc7f'/>
<return type-id='7a51dc7f'/>
</function-decl>
</member-function>
<member-function access='public' const='yes'>
<function-decl name='IsInitialised' mangled-name='_ZNK7OpenNet10TensorInfo13IsInitialisedEv' visibility='default' binding='global' elf-symbol-id='_ZNK7OpenNet10TensorInfo13IsInitialisedEv'>
<parameter type-id='95275f4c' is-artificial='yes'/>
<return type-id='c894953d'/>
</function-decl>
</member-function>
</class-decl>
<function-decl name='GEMM_GetBestBlocks' mangled-name='_ZN7OpenNet18GEMM_GetBestBlocksEPKNS_9ProcessorEPNS_17GEMMLHSMatrixInfoEPNS_17GEMMRHSMatrixInfoE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet18GEMM_GetBestBlocksEPKNS_9ProcessorEPNS_17GEMMLHSMatrixInfoEPNS_17GEMMRHSMatrixInfoE'>
<parameter type-id='edb298b9'/>
<parameter type-id='b5bdb534'/>
<parameter type-id='273af306'/>
<return type-id='a52161d5'/>
</function-decl>
<function-decl name='DataType_GetSize' mangled-name='_ZN7OpenNet16DataType_GetSizeENS_8DataTypeE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet16DataType_GetSizeENS_8DataTypeE'>
<parameter type-id='ae8870f3'/>
<return type-id='7a51dc7f'/>
</function-decl>
<function-decl name='DataType_GetName' mangled-name='_ZN7OpenNet16DataType_GetNameENS_8DataTypeE' visibility='default' binding='global' elf-symbol-id='_ZN7OpenNet16DataType_GetNameENS_8DataTypeE'>
<parameter type-id='ae8870f3'/>
<return type-id='80f4b756'/>
</function-decl>
</namespace-decl>
</abi-instr>
</abi-corpus>
