#!/bin/bash
# The Python package, laid out as in its wheel around this build's files. $PYTHON chooses the
# interpreter.
# shellcheck source=tests/dropin.sh
. "$SOURCE_DIR/tests/dropin.sh"

python=${PYTHON:-/usr/bin/python3}

# passes MODULE FILE: runs pytest on a file of tests, which need that module.
passes() {
    need_drop_in
    for module in pytest "$1"; do
        "$python" -c "import importlib.util as u; assert u.find_spec('$module')" || skip "$python has no $module"
    done
    cp -r "$SOURCE_DIR/python/gemmtune" .
    mkdir gemmtune/{bin,lib}
    cp "$tool" gemmtune/bin
    cp "$libraries"/libgemmtune*.so.1 gemmtune/lib
    PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=$PWD "$python" -m pytest -q "$SOURCE_DIR/python/tests/$2"
}

the_header() { passes numpy test_header.py; }
numpy_arrays() { passes numpy test_numpy.py; }
tuning() { passes numpy test_tune.py; }
served_layers() { passes numpy test_layers.py; }
pytorch_tensors() { passes torch test_torch.py; }
cupy_arrays() { passes cupy test_cupy.py; }

run_tests the_header numpy_arrays tuning served_layers pytorch_tensors cupy_arrays
