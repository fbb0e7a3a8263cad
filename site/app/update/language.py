"""A change of language, after which nothing that the model holds may be in the old one."""

from app.messages import Language
from app.model import Model, Next
from app.update import show, watching


def changed(model: Model, language: Language) -> Next:
    if language.code == model.language.code:
        return model._replace(language=language), []
    after = model._replace(language=language, remark="", refusal="")
    return show.finish(watching.named(after) if after.replay else after.named())
