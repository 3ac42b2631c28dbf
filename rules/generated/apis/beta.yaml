# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: nn.TanhShrink
  release: 2.0-beta
  why: Paddle's list for the beta has this spelling, which never shipped.
  new: paddle.nn.Tanhshrink
  example: paddle.nn.TanhShrink()(t(2, 3))
  same_as: paddle.nn.Tanhshrink()(t(2, 3))

- old: nn.vision.PixelShuffle
  release: 2.0-beta
  new: paddle.nn.PixelShuffle
  example: paddle.nn.vision.PixelShuffle(2)(t(1, 4, 2, 2))
  same_as: paddle.nn.PixelShuffle(2)(t(1, 4, 2, 2))

- old: nn.Dropout2d
  release: 2.0-beta
  new: paddle.nn.Dropout2D
  example: paddle.nn.Dropout2d(1.0)(t(1, 2, 4, 4))
  same_as: paddle.nn.Dropout2D(1.0)(t(1, 2, 4, 4))

- old: nn.Dropout3d
  release: 2.0-beta
  new: paddle.nn.Dropout3D
  example: paddle.nn.Dropout3d(1.0)(t(1, 2, 4, 4, 4))
  same_as: paddle.nn.Dropout3D(1.0)(t(1, 2, 4, 4, 4))

- old: nn.ConvTranspose1d
  release: 2.0-beta
  new: paddle.nn.Conv1DTranspose
  example: filled(paddle.nn.ConvTranspose1d(2, 2, 2, stride=2, groups=2))(t(1, 2, 6))
  same_as: filled(paddle.nn.Conv1DTranspose(2, 2, 2, stride=2, groups=2))(t(1, 2, 6))

- old: nn.ConvTranspose2d
  release: 2.0-beta
  new: paddle.nn.Conv2DTranspose
  example: filled(paddle.nn.ConvTranspose2d(2, 2, 2, stride=2, groups=2))(t(1, 2, 4, 4))
  same_as: filled(paddle.nn.Conv2DTranspose(2, 2, 2, stride=2, groups=2))(t(1, 2, 4, 4))

- old: nn.ConvTranspose3d
  release: 2.0-beta
  new: paddle.nn.Conv3DTranspose
  example: filled(paddle.nn.ConvTranspose3d(2, 2, 2, stride=2, groups=2))(t(1, 2, 4, 4, 4))
  same_as: filled(paddle.nn.Conv3DTranspose(2, 2, 2, stride=2, groups=2))(t(1, 2, 4, 4, 4))

- old: optimizer.lr_scheduler.CosineAnnealingLR
  release: 2.0-beta
  new: paddle.optimizer.lr.CosineAnnealingDecay
  example: paddle.optimizer.lr_scheduler.CosineAnnealingLR(0.5, T_max=5, last_epoch=1)()
  same_as: paddle.optimizer.lr.CosineAnnealingDecay(0.5, T_max=5, last_epoch=1)()

- old: optimizer.lr_scheduler.ExponentialLR
  release: 2.0-beta
  new: paddle.optimizer.lr.ExponentialDecay
  example: paddle.optimizer.lr_scheduler.ExponentialLR(0.5, gamma=0.9, last_epoch=1)()
  same_as: paddle.optimizer.lr.ExponentialDecay(0.5, gamma=0.9, last_epoch=1)()

- old: optimizer.lr_scheduler.InverseTimeLR
  release: 2.0-beta
  new: paddle.optimizer.lr.InverseTimeDecay
  example: paddle.optimizer.lr_scheduler.InverseTimeLR(0.5, gamma=0.9, last_epoch=1)()
  same_as: paddle.optimizer.lr.InverseTimeDecay(0.5, gamma=0.9, last_epoch=1)()

- old: optimizer.lr_scheduler.LambdaLR
  release: 2.0-beta
  new: paddle.optimizer.lr.LambdaDecay
  example: |
    paddle.optimizer.lr_scheduler.LambdaLR(0.5, lambda epoch: 0.9**epoch, last_epoch=1)()
  same_as: |
    paddle.optimizer.lr.LambdaDecay(0.5, lambda epoch: 0.9**epoch, last_epoch=1)()

- old: optimizer.lr_scheduler.LinearLrWarmup
  release: 2.0-beta
  new: paddle.optimizer.lr.LinearWarmup
  example: paddle.optimizer.lr_scheduler.LinearLrWarmup(0.5, 4, 0.0, 0.5, last_epoch=1)()
  same_as: paddle.optimizer.lr.LinearWarmup(0.5, 4, 0.0, 0.5, last_epoch=1)()

- old: optimizer.lr_scheduler.MultiStepLR
  release: 2.0-beta
  new: paddle.optimizer.lr.MultiStepDecay
  example: paddle.optimizer.lr_scheduler.MultiStepLR(0.5, [1, 3], last_epoch=1)()
  same_as: paddle.optimizer.lr.MultiStepDecay(0.5, [1, 3], last_epoch=1)()

- old: optimizer.lr_scheduler.NaturalExpLR
  release: 2.0-beta
  new: paddle.optimizer.lr.NaturalExpDecay
  example: paddle.optimizer.lr_scheduler.NaturalExpLR(0.5, gamma=0.9, last_epoch=1)()
  same_as: paddle.optimizer.lr.NaturalExpDecay(0.5, gamma=0.9, last_epoch=1)()

- old: optimizer.lr_scheduler.NoamLR
  release: 2.0-beta
  new: paddle.optimizer.lr.NoamDecay
  example: paddle.optimizer.lr_scheduler.NoamLR(16, 4, last_epoch=1)()
  same_as: paddle.optimizer.lr.NoamDecay(16, 4, last_epoch=1)()

- old: optimizer.lr_scheduler.PiecewiseLR
  release: 2.0-beta
  new: paddle.optimizer.lr.PiecewiseDecay
  example: paddle.optimizer.lr_scheduler.PiecewiseLR([1], [0.5, 0.1], last_epoch=1)()
  same_as: paddle.optimizer.lr.PiecewiseDecay([1], [0.5, 0.1], last_epoch=1)()

- old: optimizer.lr_scheduler.PolynomialLR
  release: 2.0-beta
  new: paddle.optimizer.lr.PolynomialDecay
  example: paddle.optimizer.lr_scheduler.PolynomialLR(0.5, 4, last_epoch=1)()
  same_as: paddle.optimizer.lr.PolynomialDecay(0.5, 4, last_epoch=1)()

- old: optimizer.lr_scheduler.StepLR
  release: 2.0-beta
  new: paddle.optimizer.lr.StepDecay
  example: paddle.optimizer.lr_scheduler.StepLR(0.5, 1, last_epoch=1)()
  same_as: paddle.optimizer.lr.StepDecay(0.5, 1, last_epoch=1)()

- old: optimizer.lr_scheduler.ReduceLROnPlateau
  release: 2.0-beta
  new: paddle.optimizer.lr.ReduceOnPlateau
  example: |
    schedule = paddle.optimizer.lr_scheduler.ReduceLROnPlateau(0.5, patience=0)
    schedule.step(1.0)
    schedule.step(2.0)
    schedule()
  same_as: |
    schedule = paddle.optimizer.lr.ReduceOnPlateau(0.5, patience=0)
    schedule.step(1.0)
    schedule.step(2.0)
    schedule()

- old: optimizer.lr_scheduler._LRScheduler
  release: 2.0-beta
  new: paddle.optimizer.lr.LRScheduler
  example: |
    class Half(paddle.optimizer.lr_scheduler._LRScheduler):
        def get_lr(self):
            return self.base_lr / 2

    Half(0.5)()
  same_as: |
    class Half(paddle.optimizer.lr.LRScheduler):
        def get_lr(self):
            return self.base_lr / 2

    Half(0.5)()
