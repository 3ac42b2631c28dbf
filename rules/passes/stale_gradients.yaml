function: replace_stale_gradients
order: 75
applies: site.old and era == '1.x' and not site.static
hints:
  attributes: backward

rules:
  gradient.replace:
    why: >-
      backward() replaced the gradient of each parameter and input that it reached, and now adds to it. A loop that
      does not clear its gradients gets a call that does.
    example: |
      import paddle.fluid as fluid

      def train(model, batches):
          optimizer = fluid.optimizer.SGD(0.1, parameter_list=model.parameters())
          for batch in batches:
              loss = model(batch)
              loss.backward()
              optimizer.minimize(loss)
