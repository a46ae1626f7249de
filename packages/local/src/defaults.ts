interface Pin {
  revision: string;
  /** Every file that is fetched, with its SHA-256. */
  files: Readonly<Record<string, string>>;
}

const SMOLLM2_360M = "HuggingFaceTB/SmolLM2-360M-Instruct";
const SMOLLM2_135M = "HuggingFaceTB/SmolLM2-135M-Instruct";

/** The hub repositories of the default panel, largest first. Both are Apache-2.0. */
export const DEFAULT_MODELS = [SMOLLM2_360M, SMOLLM2_135M] as const;

const SMOLLM2_TOKENIZER = {
  "tokenizer.json": "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
  "tokenizer_config.json": "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df",
};

const MULTILINGUAL_FILES = {
  "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
  "modules.json": "8f4b264b80206c830bebbdcae377e137925650a433b689343a63bdc9b3145460",
  "sentence_bert_config.json": "70f4448f31320443fe3557cacea5abf2dcc4915dda8c80646bec9f3bb0aa5a1f",
  "config_sentence_transformers.json":
    "b8c64b5cece00d8424b4896ea75b512b6008576088497609dfeb6bd63e6d36b8",
};

/** By repository. */
export const PINS: Readonly<Partial<Record<string, Pin>>> = {
  [SMOLLM2_360M]: {
    revision: "a10cc1512eabd3dde888204e902eca88bddb4951",
    files: {
      ...SMOLLM2_TOKENIZER,
      "config.json": "224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee",
      "model.safetensors": "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e",
    },
  },
  [SMOLLM2_135M]: {
    revision: "12fd25f77366fa6b3b4b768ec3050bf629380bac",
    files: {
      ...SMOLLM2_TOKENIZER,
      "config.json": "8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a",
      "model.safetensors": "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
    },
  },
  // The embedding pair that the docs use: Apache-2.0 and MIT.
  "sentence-transformers/all-MiniLM-L6-v2": {
    revision: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    files: {
      "config.json": "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41",
      "tokenizer.json": "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
      "tokenizer_config.json": "acb92769e8195aabd29b7b2137a9e6d6e25c476a4f15aa4355c233426c61576b",
      "modules.json": "84e40c8e006c9b1d6c122e02cba9b02458120b5fb0c87b746c41e0207cf642cf",
      "1_Pooling/config.json": "4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23",
      "sentence_bert_config.json":
        "fc1993fde0a95c24ec6c022539d41cf6e2f7c9721e5415d6fb6897472a9cd4b7",
      "config_sentence_transformers.json":
        "061ca9d39661d6c6d6de5ba27f79a1cd5770ea247f8d46412a68a498dc5ac9f3",
      "model.safetensors": "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    },
  },
  "intfloat/e5-small-v2": {
    revision: "ffb93f3bd4047442299a41ebb6fa998a38507c52",
    files: {
      "config.json": "5dfb0363cd0243be179c03bcaafd1542d0fbb95e8cbcf575fff3e229342adc2f",
      "tokenizer.json": "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
      "tokenizer_config.json": "ae83fa6ca0333117ff12606020af925d648667ef70d92ff7f27d781ba0ca4544",
      "modules.json": "c6e29747481e8b5dd2b58401966aeac910de39092f90cda9a704b1545f902b04",
      "1_Pooling/config.json": "987f7a67a38fa564c849bb5d277c52ab9088a84368fc0be31a354125aebb12a0",
      "sentence_bert_config.json":
        "948201d8329907aae938fa62f9ceeed53f5694dacc2b87b9f3b78b37ee986529",
      "model.safetensors": "45bfa60070649aae2244fbc9d508537779b93b6f353c17b0f95ceccb1c5116c1",
    },
  },
  // The multilingual pair that the docs use: Apache-2.0.
  "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": {
    revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    files: {
      ...MULTILINGUAL_FILES,
      "config.json": "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
      "tokenizer_config.json": "5036ea374ffedd706e3bef33e2e0d6953cb868ef8a490e76e32ba0faa37a6b9b",
      "1_Pooling/config.json": "4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23",
      "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    },
  },
  "sentence-transformers/paraphrase-multilingual-mpnet-base-v2": {
    revision: "4328cf26390c98c5e3c738b4460a05b95f4911f5",
    files: {
      ...MULTILINGUAL_FILES,
      "config.json": "8b94b5c10efd3c3ca667e5ccd501314eb670cefbf7a465f0a3fc0928a1a0ab87",
      "tokenizer_config.json": "a312d5bef89ec4c9355638520a31582e761f205d79df3002a3bd390d7077455f",
      "1_Pooling/config.json": "a37f83ada23e7887be6b88f4998927dbeac0038af301553c7cd5461413bf1a56",
      "model.safetensors": "b5722100700c48b74c9c199c5f39ff9493c94d1497f719e791d4bc3861d7714a",
    },
  },
};
