sources = files(
  'controls.cpp',
  'gamepad_state.cpp',
  'input_router.cpp',
  'key.cpp',
  'scene_stack.cpp',
  'transition.cpp',
  'transition_painter.cpp',
  'view.cpp',
  'view_frame.cpp',
  'view_painter.cpp',
  'view_space.cpp',
  'view_update.cpp',
)
