"""Prints fixtures/embeddings.json: what sentence-transformers computes, in float32.

Run it in this folder, with torch, sentence-transformers and Node 24:
    python reference-embeddings.py > fixtures/embeddings.json
"""

import base64
import json
import subprocess
import tempfile
from pathlib import Path

import sentence_transformers
from sentence_transformers import SentenceTransformer

PREFIXES = {"sentence-transformers/all-MiniLM-L6-v2": "", "intfloat/e5-small-v2": "query: "}
TEXTS = [
    "I paid £12.50 at the café, and see it 2 times!",
    "제 소포는 어디에 있나요? मेरा पार्सल कहाँ है 荷物",
    "Where is my parcel? " + "It was a present for my niece. " * 28,
]
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# Model-written. The last two try the character map, the spacing and an unknown symbol.
SCRIPTS = [
    "Wo ist mein Paket? Es müßte längst da sein.",
    "Где моя посылка?",
    "ฉันลืมรหัสผ่าน ทำอย่างไรดี",
    "የይለፍ ቃሌን ረሳሁት።",
    "أريد استرداد أموالي",
    "मेरा पार्सल कहाँ है?",
    "我的包裹在哪里？荷物が届きません。",
    "제 소포는 어디에 있나요?",
    "Tôi muốn hủy đơn hàng",
    "  Ｆｕｌｌ　width,\tﬁ ①\n\nand   cafe\u0301 ",
    "a 𓀀𓀁 b 😡",
]
TINY_TEXTS = ["Where, Naïve?", "제 मा 猫 ☂"]

WRITE_VARIANTS = """
import { BERT_VARIANTS, tinyBert } from "./tiny-bert.ts";
import { writeFiles } from "./tiny-checkpoint.ts";
for (const [name, variant] of Object.entries(BERT_VARIANTS))
  writeFiles(`${process.argv[1]}/${name}`, tinyBert(variant));
"""


def vectors(model, texts):
    """Each as base64 of its little-endian float32s."""
    loaded = SentenceTransformer(model, model_kwargs={"dtype": "float32"})
    encoded = loaded.encode(texts, normalize_embeddings=True)
    return [base64.b64encode(vector.astype("<f4").tobytes()).decode() for vector in encoded]


def tiny_variants():
    with tempfile.TemporaryDirectory() as root:
        subprocess.run(["node", "--input-type=module", "-e", WRITE_VARIANTS, root], check=True)
        return {f.name: vectors(str(f), TINY_TEXTS) for f in sorted(Path(root).iterdir())}


if __name__ == "__main__":
    reference = {
        "sentence-transformers": sentence_transformers.__version__,
        "texts": TEXTS,
        "models": {m: vectors(m, [prefix + t for t in TEXTS]) for m, prefix in PREFIXES.items()},
        "multilingual": {"model": MULTILINGUAL, "texts": SCRIPTS, "vectors": vectors(MULTILINGUAL, SCRIPTS)},
        "tinyTexts": TINY_TEXTS,
        "tiny": tiny_variants(),
    }
    print(json.dumps(reference, indent=2, ensure_ascii=False))
