loam_sources += files('gateway.c', 'runtime.c')
