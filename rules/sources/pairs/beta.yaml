- old: nn.TanhShrink
  moved: paddle.nn.Tanhshrink
  release: 2.0-beta
  why: Paddle's list for the beta has this spelling, which never shipped.
  example: paddle.nn.TanhShrink()(t(2, 3))
  same_as: paddle.nn.Tanhshrink()(t(2, 3))

- old: nn.vision.PixelShuffle
  moved: paddle.nn.PixelShuffle
  release: 2.0-beta
  example: paddle.nn.vision.PixelShuffle(2)(t(1, 4, 2, 2))
  same_as: paddle.nn.PixelShuffle(2)(t(1, 4, 2, 2))

- old: nn.Dropout2d
  moved: paddle.nn.Dropout2D
  release: 2.0-beta
  example: paddle.nn.Dropout2d(1.0)(t(1, 2, 4, 4))
  same_as: paddle.nn.Dropout2D(1.0)(t(1, 2, 4, 4))

- old: nn.Dropout3d
  moved: paddle.nn.Dropout3D
  release: 2.0-beta
  example: paddle.nn.Dropout3d(1.0)(t(1, 2, 4, 4, 4))
  same_as: paddle.nn.Dropout3D(1.0)(t(1, 2, 4, 4, 4))

- old: nn.ConvTranspose1d
  moved: paddle.nn.Conv1DTranspose
  release: 2.0-beta
  example: filled(paddle.nn.ConvTranspose1d(2, 2, 2, stride=2, groups=2))(t(1, 2, 6))
  same_as: filled(paddle.nn.Conv1DTranspose(2, 2, 2, stride=2, groups=2))(t(1, 2, 6))

- old: nn.ConvTranspose2d
  moved: paddle.nn.Conv2DTranspose
  release: 2.0-beta
  example: filled(paddle.nn.ConvTranspose2d(2, 2, 2, stride=2, groups=2))(t(1, 2, 4, 4))
  same_as: filled(paddle.nn.Conv2DTranspose(2, 2, 2, stride=2, groups=2))(t(1, 2, 4, 4))

- old: nn.ConvTranspose3d
  moved: paddle.nn.Conv3DTranspose
  release: 2.0-beta
  example: filled(paddle.nn.ConvTranspose3d(2, 2, 2, stride=2, groups=2))(t(1, 2, 4, 4, 4))
  same_as: filled(paddle.nn.Conv3DTranspose(2, 2, 2, stride=2, groups=2))(t(1, 2, 4, 4, 4))

- old: optimizer.lr_scheduler.CosineAnnealingLR
  moved: paddle.optimizer.lr.CosineAnnealingDecay
  release: 2.0-beta
  example: paddle.optimizer.lr_scheduler.CosineAnnealingLR(0.5, T_max=5, last_epoch=1)()
  same_as: paddle.optimizer.lr.CosineAnnealingDecay(0.5, T_max=5, last_epoch=1)()

- old: optimizer.lr_scheduler.ExponentialLR
  moved: paddle.optimizer.lr.ExponentialDecay
  release: 2.0-beta
  example: paddle.optimizer.lr_scheduler.ExponentialLR(0.5, gamma=0.9, last_epoch=1)()
  same_as: paddle.optimizer.lr.ExponentialDecay(0.5, gamma=0.9, last_epoch=1)()

- old: optimizer.lr_scheduler.InverseTimeLR
  moved: paddle.optimizer.lr.InverseTimeDecay
  release: 2.0-beta
  example: paddle.optimizer.lr_scheduler.InverseTimeLR(0.5, gamma=0.9, last_epoch=1)()
  same_as: paddle.optimizer.lr.InverseTimeDecay(0.5, gamma=0.9, last_epoch=1)()

- old: optimizer.lr_scheduler.LambdaLR
  moved: paddle.optimizer.lr.LambdaDecay
  release: 2.0-beta
  example: |
    paddle.optimizer.lr_scheduler.LambdaLR(0.5, lambda epoch: 0.9**epoch, last_epoch=1)()
  same_as: |
    paddle.optimizer.lr.LambdaDecay(0.5, lambda epoch: 0.9**epoch, last_epoch=1)()

- old: optimizer.lr_scheduler.LinearLrWarmup
  moved: paddle.optimizer.lr.LinearWarmup
  release: 2.0-beta
  example: paddle.optimizer.lr_scheduler.LinearLrWarmup(0.5, 4, 0.0, 0.5, last_epoch=1)()
  same_as: paddle.optimizer.lr.LinearWarmup(0.5, 4, 0.0, 0.5, last_epoch=1)()

- old: optimizer.lr_scheduler.MultiStepLR
  moved: paddle.optimizer.lr.MultiStepDecay
  release: 2.0-beta
  example: paddle.optimizer.lr_scheduler.MultiStepLR(0.5, [1, 3], last_epoch=1)()
  same_as: paddle.optimizer.lr.MultiStepDecay(0.5, [1, 3], last_epoch=1)()

- old: optimizer.lr_scheduler.NaturalExpLR
  moved: paddle.optimizer.lr.NaturalExpDecay
  release: 2.0-beta
  example: paddle.optimizer.lr_scheduler.NaturalExpLR(0.5, gamma=0.9, last_epoch=1)()
  same_as: paddle.optimizer.lr.NaturalExpDecay(0.5, gamma=0.9, last_epoch=1)()

- old: optimizer.lr_scheduler.NoamLR
  moved: paddle.optimizer.lr.NoamDecay
  release: 2.0-beta
  example: paddle.optimizer.lr_scheduler.NoamLR(16, 4, last_epoch=1)()
  same_as: paddle.optimizer.lr.NoamDecay(16, 4, last_epoch=1)()

- old: optimizer.lr_scheduler.PiecewiseLR
  moved: paddle.optimizer.lr.PiecewiseDecay
  release: 2.0-beta
  example: paddle.optimizer.lr_scheduler.PiecewiseLR([1], [0.5, 0.1], last_epoch=1)()
  same_as: paddle.optimizer.lr.PiecewiseDecay([1], [0.5, 0.1], last_epoch=1)()

- old: optimizer.lr_scheduler.PolynomialLR
  moved: paddle.optimizer.lr.PolynomialDecay
  release: 2.0-beta
  example: paddle.optimizer.lr_scheduler.PolynomialLR(0.5, 4, last_epoch=1)()
  same_as: paddle.optimizer.lr.PolynomialDecay(0.5, 4, last_epoch=1)()

- old: optimizer.lr_scheduler.StepLR
  moved: paddle.optimizer.lr.StepDecay
  release: 2.0-beta
  example: paddle.optimizer.lr_scheduler.StepLR(0.5, 1, last_epoch=1)()
  same_as: paddle.optimizer.lr.StepDecay(0.5, 1, last_epoch=1)()

- old: optimizer.lr_scheduler.ReduceLROnPlateau
  moved: paddle.optimizer.lr.ReduceOnPlateau
  release: 2.0-beta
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
  moved: paddle.optimizer.lr.LRScheduler
  release: 2.0-beta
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
