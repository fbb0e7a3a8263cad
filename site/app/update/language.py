"""A change of language, after which nothing that the model holds may be in the old one."""

from app.effects import Withdraw
from app.messages import Language
from app.model import Model, Next
from app.update import show, storing, watching


def changed(model: Model, language: Language) -> Next:
    if language.code == model.language.code:
        return model._replace(language=language), []
    after = model._replace(language=language, remark="", refusal="")
    after, told = show.finish(watching.named(after) if after.replay else after.named())
    if model.cannot_save:
        told += [Withdraw("saving"), storing.not_saving(model.storage_full)]
    return after, told
