"""Embeddings and reranking, against sentence-transformers."""

import json
import re

import numpy as np
import openai
import pytest
import tokenizers
import torch
import transformers

from ovspec import OvspecError
from ovspec.server.encoders import Encoder
from ovspec_conversion.export.encoder import export_encoder
from ovspec_conversion.specs.encoder import read_encoder
from serving import serving
from support import CHECKOUT, EMBEDDER, RERANKER, cli

LONG = " ".join(f"Tide number {n} rose." for n in range(200))
TEXTS = [
    "Paris is the capital of France.",
    "Bees make honey.",
    "Café, NAÏVE Bogotá; 東京は日本の首都です 🙂",
    "def f(x):\n\treturn x**2  # $5, a_b, 1e-3\r\n",
    "Ünï\u200bcode\u00a0spaces — “quotes” and\x00 zero, 한국어, Привет",
    "[SEP] spelt [CLS]",
    " ",
    "",
]


@pytest.fixture(scope="module")
def rag(smol):
    with serving([smol(), EMBEDDER, RERANKER]) as server:
        yield server


def cosines(a, b):
    a, b = np.array(a), np.array(b)
    return (a * b).sum(1) / np.linalg.norm(a, axis=1) / np.linalg.norm(b, axis=1)


def test_embeddings_are_the_librarys_in_every_api(rag):
    from sentence_transformers import SentenceTransformer

    expected = SentenceTransformer(EMBEDDER).encode([*TEXTS, LONG])
    reply = rag.client.embeddings.create(model=EMBEDDER, input=TEXTS)
    found = [each.embedding for each in reply.data]
    assert cosines(found, expected[:-1]).min() > 0.999
    assert np.linalg.norm(found, axis=1) == pytest.approx(1, abs=1e-4)
    one = rag.client.embeddings.create(model=EMBEDDER, input=TEXTS[1], encoding_format="float")
    assert one.data[0].embedding == pytest.approx(found[1], abs=1e-4)
    assert one.usage.prompt_tokens == 6
    assert cosines(rag.ollama.embed(EMBEDDER, [*TEXTS, LONG]).embeddings, expected).min() > 0.999
    assert rag.ollama.embeddings(EMBEDDER, TEXTS[1]).embedding == pytest.approx(found[1], abs=1e-4)


def test_scores_are_the_librarys(rag):
    from sentence_transformers import CrossEncoder

    query, texts = "What is the capital of France?", [LONG, *TEXTS] * 8
    logits = CrossEncoder(RERANKER).predict([(query, text) for text in texts[:9]])
    body = {"model": RERANKER, "query": query, "documents": texts}
    results = rag.http("POST", "/v1/rerank", json=body).json()["results"]
    scores = np.array(
        [each["relevance_score"] for each in sorted(results, key=lambda r: r["index"])]
    )
    assert np.log(scores / (1 - scores)) == pytest.approx(np.tile(logits, 8), abs=0.02)
    body |= {"documents": [{"text": text} for text in TEXTS], "top_n": 1, "return_documents": True}
    [best] = rag.http("POST", "/v1/rerank", json=body).json()["results"]
    assert (best["index"], best["document"]) == (0, {"text": TEXTS[0]})


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ({"input": ["a", LONG]}, "length is 256 tokens. Text 1 has"),
        ({"input": [[1, 2]]}, "check_embedding_ctx_length"),
        ({"input": []}, "input is empty"),
        ({"input": ["a"] * 2049}, "at most 2048"),
        ({"dimensions": 8}, "have 384 dimensions"),
        ({"model": RERANKER}, f"is not an embedding model; use one of {EMBEDDER}"),
    ],
    ids=range(6),
)
def test_bad_input_is_named(settings, problem, rag):
    with pytest.raises(openai.BadRequestError, match=problem):
        rag.client.embeddings.create(**{"model": EMBEDDER, "input": "a"} | settings)


@pytest.mark.slow
@pytest.mark.parametrize("api", ["openai", "ollama"])
def test_a_langchain_program_retrieves_and_answers_through_one_port(api, rag, smol):
    import langchain_ollama
    import langchain_openai
    from langchain_core.prompts import ChatPromptTemplate
    from langchain_core.runnables import RunnablePassthrough
    from langchain_core.vectorstores import InMemoryVectorStore

    url, name = f"http://127.0.0.1:{rag.port}", smol().name
    if api == "openai":
        where = {"base_url": f"{url}/v1", "api_key": "none"}
        chat = langchain_openai.ChatOpenAI(model=name, max_tokens=30, **where)
        embeddings = langchain_openai.OpenAIEmbeddings(
            model=EMBEDDER, check_embedding_ctx_length=False, **where
        )
    else:
        chat = langchain_ollama.ChatOllama(model=name, num_predict=30, base_url=url)
        embeddings = langchain_ollama.OllamaEmbeddings(model=EMBEDDER, base_url=url)
    store = InMemoryVectorStore.from_texts([*TEXTS[:4], "Our cat is called Biscuit."], embeddings)
    context = store.as_retriever(search_kwargs={"k": 1}) | (lambda found: found[0].page_content)
    prompt = ChatPromptTemplate.from_template("{context}\n\n{question}")
    chain = {"context": context, "question": RunnablePassthrough()} | prompt | chat
    assert "Biscuit" in chain.invoke("What is our cat called?").content


def tiny_roberta(folder, kind):
    words = ["<s>", "<pad>", "</s>", "<unk>", *(f"▁{word}" for word in "abcdef"), *"abcdef▁"]
    core = tokenizers.Tokenizer(tokenizers.models.Unigram([(word, -1.0) for word in words], 3))
    core.pre_tokenizer = tokenizers.pre_tokenizers.Metaspace()
    core.post_processor = tokenizers.processors.TemplateProcessing(
        "<s> $A </s>", "<s> $A </s> </s> $B </s>", [("<s>", 0), ("</s>", 2)]
    )
    names = {"bos_token": "<s>", "pad_token": "<pad>", "eos_token": "</s>", "unk_token": "<unk>"}
    transformers.PreTrainedTokenizerFast(tokenizer_object=core, **names).save_pretrained(folder)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    sizes |= {"num_hidden_layers": 2, "vocab_size": len(words), "max_position_embeddings": 34}
    torch.manual_seed(0)
    config = transformers.XLMRobertaConfig(
        **sizes, type_vocab_size=1, num_labels=1, initializer_range=0.2
    )
    kind(config).save_pretrained(folder)
    return str(folder)


@pytest.mark.slow
@pytest.mark.parametrize("pooling", ["cls", "lasttoken"])
def test_a_roberta_has_its_own_pooling_and_prompt(pooling, tmp_path):
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(
        tiny_roberta(tmp_path / "plain", transformers.XLMRobertaModel),
        prompts={"query": "f "},
        default_prompt_name="query",
    )
    model[1] = type(model[1])(32, pooling)
    model.max_seq_length = 32
    model.save(str(tmp_path / "saved"), create_model_card=False)
    export_encoder(tmp_path / "saved", tmp_path / "ir")
    texts = ["a b c", "de", "a b " * 30]
    found, _ = Encoder("tiny", tmp_path / "ir", "CPU", {}).embed(texts, truncate=True)
    assert found == pytest.approx(model.encode(texts), abs=0.02)


@pytest.mark.slow
def test_a_roberta_reranks(tmp_path):
    from sentence_transformers import CrossEncoder

    source = tiny_roberta(tmp_path / "saved", transformers.XLMRobertaForSequenceClassification)
    export_encoder(tmp_path / "saved", tmp_path / "ir")
    texts = ["a b c", "de", "f e d c b a"]
    found, _ = Encoder("tiny", tmp_path / "ir", "CPU", {}).rerank("b a", texts, truncate=True)
    assert found == pytest.approx(
        CrossEncoder(source).predict([("b a", t) for t in texts]), abs=2e-3
    )


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"config.json": {"model_type": "mpnet"}}, "of the family 'mpnet'"),
        (
            {"config.json": {"model_type": "bert", "position_embedding_type": "relative_key"}},
            "relative_key",
        ),
        ({"modules.json": [{"type": "models.Dense", "path": "2_Dense"}]}, "a Dense module"),
        ({"1_Pooling/config.json": {"pooling_mode_max_tokens": True}}, "pools by 'max_tokens'"),
        (
            {
                "config.json": {
                    "model_type": "bert",
                    "architectures": ["BertForSequenceClassification"],
                }
            },
            "2 labels",
        ),
    ],
    ids=range(5),
)
def test_what_would_give_other_vectors_is_refused_by_name(files, problem, tmp_path):
    (tmp_path / "1_Pooling").mkdir()
    usual = {
        "config.json": {"model_type": "bert"},
        "1_Pooling/config.json": {"pooling_mode": "cls"},
    }
    usual["modules.json"] = [{"type": "models.Pooling", "path": "1_Pooling"}]
    for name, content in (usual | files).items():
        (tmp_path / name).write_text(json.dumps(content), "utf-8-sig")
    with pytest.raises(OvspecError, match=problem):
        read_encoder(tmp_path)


def test_the_manuals_example_runs(rag, capsys):
    [block] = re.findall(
        r"```python\n(.*?)```", (CHECKOUT / "docs/embeddings.md").read_text(), re.S
    )
    exec(block.replace(":8000", f":{rag.port}"), {})
    assert capsys.readouterr().out == "384\n"


def test_the_other_commands_say_what_it_is():
    assert json.loads(cli("inspect", RERANKER, "--json").stdout)["kind"] == "rerank"
    assert "writes no text" in cli("chat", EMBEDDER).stderr
