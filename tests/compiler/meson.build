foreach name : ['parser', 'tonel']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: st_internal_dep),
    protocol: 'tap',
    suite: 'compiler',
  )
endforeach
