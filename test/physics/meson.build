sources = files(
  'body_test.cpp',
  'contact_test.cpp',
  'joint_test.cpp',
  'stress_test.cpp',
)
