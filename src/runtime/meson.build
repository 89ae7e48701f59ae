loam_sources += files('gateway.c', 'look-back.c', 'runtime.c')
