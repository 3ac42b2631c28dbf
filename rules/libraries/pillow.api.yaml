# What Pillow removed in release 10.

- old: PIL.Image.ANTIALIAS
  moved: PIL.Image.LANCZOS
- old: PIL.Image.LINEAR
  moved: PIL.Image.BILINEAR
- old: PIL.Image.CUBIC
  moved: PIL.Image.BICUBIC
- old: PIL.PILLOW_VERSION
  moved: PIL.__version__
- old: PIL.Image.isImageType
  review: Image.isImageType was removed; use isinstance(value, Image.Image).

- old: PIL.ImageFont.FreeTypeFont.getsize(self, text)
  method: true
  new: self.getbbox(text)[2:]
  example: len(ImageFont.load_default().getsize('label'))
- old: PIL.ImageDraw.ImageDraw.textsize(self, text, font=None)
  method: true
  new: self.textbbox((0, 0), text, font=font)[2:]
  review: ImageDraw.textsize was removed; use the last two items of textbbox((0, 0), text).
  example: len(ImageDraw.Draw(Image.new('L', (9, 9))).textsize('label'))
- old: PIL.ImageDraw.ImageDraw.multiline_textsize(self, text, font=None)
  method: true
  review: ImageDraw.multiline_textsize was removed; use the last two items of multiline_textbbox((0, 0), text).
  example: ImageDraw.Draw(Image.new('L', (9, 9))).multiline_textsize('label')
