"""Values and results are exact on their way through a baseline or a record."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from pyport.files import digest_of_file
from pyport.judge.leaves import Leaf
from pyport.matlab.stream import Stream
from pyport.matlab.values import Opaque, cell_array, char_matrix, size_and_class, struct_array
from pyport.reference.baselines import Baseline, load_baseline, save_baseline
from pyport.reference.dependencies import Dependencies
from pyport.reference.examples import Example, Given, Question, StreamEnd, Variation
from pyport.reference.record_file import load_record, save_record
from pyport.reference.records import Capture, Record, RecordedFunction
from pyport.reference.trees import leaves

kinds = st.sampled_from(["float64", "float32", "complex128", "bool", "int64", "uint8"])
trees = st.recursive(
    arrays(kinds, array_shapes(min_dims=0, min_side=0)).map(
        lambda array: Leaf(array, np.full(array.shape, 2.5e-9), (np.ones_like(array),))
    ),
    lambda parts: (
        st.lists(parts, max_size=3) | st.dictionaries(st.sampled_from(["fields", "a"]), parts)
    ),
    max_leaves=4,
)


@given(trees)
def test_a_baseline_is_exact_on_a_round_trip(script, tmp_path, tree):
    def facts(tree):
        return [
            (place, leaf.value.dtype, leaf.value.shape, repr(leaf.value.tolist()))
            + (np.ravel(leaf.noise).tolist(), leaf.alternatives[0].tolist()) * leaf.value.size
            for place, leaf in leaves(tree)
        ]

    path, source = tmp_path / "baseline.json", script("")
    example = Example(Given(seed=3), {"v": tree}, StreamEnd(3, 0.5))
    dependencies = Dependencies({source.name: digest_of_file(source)})
    save_baseline(path, Baseline([example], {}, dependencies))
    (back,) = load_baseline(path, source, {}, "").examples
    assert facts(back.results["v"]) == facts(tree)


values = st.recursive(
    arrays(kinds, array_shapes(min_dims=2, min_side=0)).filter(lambda array: array.size != 1)
    | st.text()
    | st.just(char_matrix(["ab", "c "], (2, 2))),
    lambda parts: (
        st.lists(parts, max_size=3).map(lambda cells: cell_array(cells, (1, len(cells))))
        | st.dictionaries(st.sampled_from(["fields", "opaque"]), parts)
        | st.lists(parts, max_size=3).map(
            lambda found: struct_array(["a"], ({"a": part} for part in found), (len(found), 1))
        )
    ),
    max_leaves=4,
)


@given(values)
def test_a_recorded_call_keeps_its_arguments_objects_handles_and_state(tmp_path, value):
    inputs = {"x": value, "o": Opaque("Tracker", properties={"p": value})}
    inputs["h"] = Opaque("function_handle", identity=2)
    questions = [Question(2, [Leaf(np.array(1.5))], [value])]
    call = Example(
        Given(inputs, stream=Stream().rng(), nargout=1, state={"g": value}, questions=questions),
        {"g": Leaf(np.array(2.0))},
        variation=Variation(1, "sizes", "x cut to one row"),
    )
    function = RecordedFunction("f", "f.m", 1, 2, tuple(inputs), (), calls=(call,), times_called=1)
    save_record(Record(tmp_path, (Capture("d.m", sources={"f.m": ""}, functions={"f": function}),)))
    (back,) = load_record(tmp_path).functions["f"].calls
    x, o, h = back.given.inputs.values()
    for copy in (x, o.properties["p"], back.given.questions[0].answer[0], back.given.state["g"]):
        assert repr(copy) == repr(value)
        assert size_and_class(copy) == size_and_class(value)
    assert (back.results["g"].value, h.identity, back.variation) == (2, 2, call.variation)
