test(
  'compile_fail',
  python,
  args: ['-B', files('check.py'), files('lines.txt'), meson.project_source_root() / 'include', cpp.cmd_array()],
  suite: 'programs',
  timeout: 600,
)
