"""Runs current Paddle code before, inside and after the upgraded dygraph program in the working directory."""

import importlib
import inspect
import json
import sys

import paddle
import paddle.nn.functional as F

NAMESPACES = (
    paddle,
    F,
    paddle.Tensor,
    paddle.nn.Layer,
    paddle.nn.clip,
    paddle.optimizer.Optimizer,
    paddle.optimizer.Adam,
    paddle.base.framework.EagerParamBase,
    paddle.jit.dy2static.program_translator.FunctionCache,
)


def create_linear(value):
    weight_attr = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(value))
    return paddle.nn.Linear(1, 1, weight_attr=weight_attr, bias_attr=False)


def accumulate_gradients(layer):
    layer.clear_gradients()
    for _ in range(4):
        layer(paddle.ones([1, 1])).sum().backward()
    return layer.weight.grad.item()


def train_student_with_eval_teacher():
    teacher, student = create_linear(2.0), create_linear(1.0)
    optimizer = paddle.optimizer.SGD(0.25, parameters=student.parameters())
    teacher.eval()
    inputs = paddle.ones([1, 1])
    F.mse_loss(student(inputs), teacher(inputs).detach()).backward()
    optimizer.step()
    return student.weight.item()


def run_current_code(layer):
    frozen_layer = create_linear(1.0)
    frozen_layer.weight.trainable = False
    return {
        "accumulated gradient": accumulate_gradients(layer),
        "integer quotient": (paddle.to_tensor([1, 1, 1, 0]).sum() / 4).item(),
        "student weight": train_student_with_eval_teacher(),
        "frozen weight is stopped": frozen_layer.weight.stop_gradient,
        "element rank": paddle.ones([2])[0].ndim,
    }


def list_attributes():
    return {
        f"{namespace.__name__}.{name}": inspect.getattr_static(namespace, name, None)
        for namespace in NAMESPACES
        for name in dir(namespace)
    }


results = {"alone": run_current_code(create_linear(1.0))}
original_attributes = list_attributes()
sys.path.insert(0, "")
legacy_program = importlib.import_module("main")
model, results["inside"] = legacy_program.train_model(run_current_code)
results["after"] = run_current_code(model)
results["rebound"] = [
    name for name, value in list_attributes().items() if original_attributes.get(name, NAMESPACES) is not value
]
print(json.dumps(results))
