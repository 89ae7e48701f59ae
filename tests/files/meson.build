foreach name : ['cards', 'model', 'pictures', 'saving', 'search', 'tables']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    env: {
      'LOAM': loam_exe.full_path(),
      'PYTHONDONTWRITEBYTECODE': '1',
      'PYTHONPATH': ':'.join(
        meson.current_source_dir() / '..' / 'support',
        meson.current_source_dir() / '..' / 'agent',
        meson.current_source_dir() / '..' / 'evaluation',
      ),
    },
    depends: [loam_exe, loam_preview_exe],
    suite: 'files',
    timeout: 300,
  )
endforeach
