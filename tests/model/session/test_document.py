"""A data set with no table of its own is given one that reads back the same."""

from model import Dataset
from model.data.variable import Variable
from model.session.document import Document


def test_numbered_levels_stay_a_category_with_their_reference():
    variables = Variable("mark"), Variable("rank", ("1", "2", "3", "4"), reference=2)
    dataset = Dataset([(40 + at, at % 4) for at in range(24)], [at % 3 == 0 for at in range(24)], variables)
    document = Document.of(dataset)
    assert document.read_again(document.sheets, document.choice).dataset.variables == variables
