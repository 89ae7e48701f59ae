gmp_dep = dependency('gmp')

# What an embedder sees: st.h and nothing else.
st_headers_dep = declare_dependency(include_directories: 'include', dependencies: glib_dep)
