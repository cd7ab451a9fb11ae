sources = files(
  'cocos_tints.cpp',
  'crop_node.cpp',
  'effect_node.cpp',
  'emitter_node.cpp',
  'flipbook.cpp',
  'keyframe_sequence.cpp',
  'label_node.cpp',
  'particles.cpp',
  'shape_node.cpp',
  'sprite_actions.cpp',
  'sprite_node.cpp',
  'tinted_node.cpp',
)
