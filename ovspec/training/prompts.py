"""What the target is asked, so that no data set is needed. The word lists are model-written.

A recipe is a generator. It yields a Request, is sent the target's reply, and builds its next
request from that: the target finishes its own questions and writes the passages that it is then
asked about.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from random import Random

Message = dict[str, str]


@dataclass(frozen=True)
class Request:
    """Messages to answer, the start of a user's message to finish, or plain text to continue."""

    max_tokens: int
    messages: tuple[Message, ...] = ()
    user_start: str = ""
    text: str = ""


Recipe = Generator[Request, str, None]


def _words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]


TOPICS = _words(
    """volcanoes, the Roman Empire, vaccines, jazz, football, inflation, bees, black holes, coffee,
    the Cold War, sleep, electric cars, chess, the human heart, democracy, coral reefs, railways,
    painting, gardening, the stock market, ancient Egypt, climate change, a job interview, cinema,
    machine learning, a wedding, earthquakes, the Olympic Games, Buddhism, databases, taxes, bread,
    the Amazon river, antibiotics, a small business, Shakespeare, the Moon, hiking, friendship,
    copyright law, a road trip, genetics, basketball, an election, solar power, dogs, philosophy,
    the internet, a museum, nutrition, the French Revolution, video games, Japan, Canada, India,
    Brazil, Africa, Australia, London, New York, a hospital, a school, a police investigation,
    a court case, a television series, a pop album, a storm, a factory, shipping, banking, stress,
    photography, architecture, chemistry, probability, the navy, farming, marketing, privacy,
    a novel, tennis, aviation, the Middle Ages, forests, parenting, quantum physics, a festival,
    the United Nations, smartphones, theatre, a startup, exercise, rivers, mythology, housing"""
)
OPENERS = _words(
    """What is, What are, Who was, Who wrote, Who won, When did, When was, Where is, Where did,
    Why do, Why is, How do I, How does, How many, How can we, Which, Is it true that, Can you,
    Explain, Describe, Compare, List, Suggest, Write a, Write an, Give me, Help me, I need,
    I'm planning, I have a, My friend, Imagine, Suppose, You are a, Act as, Please, Create a,
    Tell me about, What would happen if, Discuss, Draft an email, Rewrite this sentence:, what,
    who, when, where, how"""
)
ABOUT = _words(
    """Tell me about {}., Write a short story about {}., Write a blog post about {}.,
    What should everyone know about {}?, Write a poem about {}., Explain {} to a child.,
    Give me five facts about {}., What are the pros and cons of {}?, Write a letter about {}.,
    Outline a lesson on {}., What is the history of {}?, Describe {} as a JSON object."""
)
CODE = _words(
    """Write a Python function that, Write a Python program to, Implement a, In JavaScript,
    Write a C++ function to, Write an SQL query that, How do I write a Java class that,
    Write a bash script that, Find the bug in this code:, Create an HTML page that"""
)
NAMES = _words("Anna, Ben, Carlos, Dana, Emil, Fatima, Grace, Hiro, Ivan, Julia, A farmer, A shop")
SUMS = _words(
    """{name} has {a}, {name} buys {a}, {name} earns ${a}, {name} sells {a}, {name} travels {a},
    There are {a}, A tank holds {a}, Solve for x: {a}x +, A triangle has, If {a}% of,
    What is the probability that, Calculate {a} *"""
)
ARTICLES = _words(
    """A news report on {}., Encyclopedia entry: {}, Breaking news about {}:, A history of {},
    An interview about {}, A review of {}"""
)
LEADS = _words(
    """The, In, On Monday, Officials said, A man, A woman, Researchers, It was, Last year, After,
    According to, The first, Police, The company, Born in, During the"""
)
PASSAGE_TASKS = (
    "Summarize this text.\n\n{passage}",
    "{passage}\n\nGive a short summary of the above.",
    "What are the main points of this article?\n\n{passage}",
    "Rewrite the following in simpler words:\n{passage}",
    "List the people, places and dates in this text.\n\n{passage}",
    "{passage}\n\n{question}",
    "Answer from the text.\n\nText: {passage}\n\nQuestion: {question}",
    "{question}\n\n{passage}",
)
# How a sentence might start in each language, for the target to go on with.
LANGUAGES = {
    "French": ("Le gouvernement a", "Il y a quelques années, les", "Nous avons"),
    "German": ("Die Stadt hat", "Am Ende des Jahres wurde", "Wir haben uns"),
    "Spanish": ("El presidente de la", "Durante los últimos años", "Mi hermano y yo"),
    "Italian": ("La scuola è", "Secondo gli esperti, il", "Ieri sera abbiamo"),
}
FOLLOW_UPS = _words(
    """Can you, What about, Why, Thanks. Now, Make it, How would, Give an example of, And if"""
)


def _user(content: str) -> Message:
    return {"role": "user", "content": content}


def _converse(rng: Random, question: str) -> Recipe:
    messages = (_user(question),)
    answer = yield Request(256, messages)
    if rng.random() < 0.15:
        history = (*messages, {"role": "assistant", "content": answer})
        follow_up = yield Request(32, user_start=rng.choice(FOLLOW_UPS))
        yield Request(192, (*history, _user(follow_up)))


def _finished(starts: Callable[[Random], str], max_tokens: int) -> Callable[[Random], Recipe]:
    def recipe(rng: Random) -> Recipe:
        question = yield Request(max_tokens, user_start=starts(rng))
        yield from _converse(rng, question)

    return recipe


def _sum(rng: Random) -> str:
    return rng.choice(SUMS).format(name=rng.choice(NAMES), a=rng.randint(2, rng.choice((20, 500))))


def _topic(rng: Random) -> Recipe:
    yield from _converse(rng, rng.choice(ABOUT).format(rng.choice(TOPICS)))


def _article(rng: Random, max_tokens: int) -> Generator[Request, str, str]:
    title = rng.choice(ARTICLES).format(rng.choice(TOPICS)) + "\n\n"
    text = yield Request(max_tokens, text=title + rng.choice(LEADS))
    return text.removeprefix(title)


def _passage(rng: Random) -> Recipe:
    passage = yield from _article(rng, rng.choice((96, 160, 256, 640)))
    task, question = rng.choice(PASSAGE_TASKS), ""
    if "{question}" in task:
        start = f"{passage[-400:]}\n\nQuestion: "
        text = yield Request(20, text=start + rng.choice(("What", "Who", "When", "Where", "How")))
        question = text.removeprefix(start).split("\n")[0]
    yield Request(192, (_user(task.format(passage=passage, question=question)),))


def _translation(rng: Random) -> Recipe:
    language = rng.choice(list(LANGUAGES))
    if rng.random() < 0.3:
        sentence = yield from _article(rng, 32)
        task = f"Translate into {language}:"
    else:
        sentence = yield Request(40, text=rng.choice(LANGUAGES[language]))
        task = rng.choice((f"Translate this {language} into English:", "What is this in English?"))
    yield Request(96, (_user(f"{task} {sentence}"),))


def continuation(rng: Random) -> Recipe:
    """For a target with no chat template."""
    yield from _article(rng, 384)


_RECIPES: dict[Callable[[Random], Recipe], int] = {
    _finished(lambda rng: rng.choice(OPENERS), 48): 28,
    _finished(lambda rng: f"I have a question about {rng.choice(TOPICS)}.", 32): 8,
    _finished(lambda rng: rng.choice(CODE), 40): 7,
    _finished(_sum, 72): 15,
    _topic: 12,
    _passage: 18,
    _translation: 12,
}


def conversation(rng: Random) -> Recipe:
    return rng.choices(list(_RECIPES), list(_RECIPES.values()))[0](rng)
