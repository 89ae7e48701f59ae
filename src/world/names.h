/* The names in a piece of source, found and replaced without compiling it. Private to src/world. */
#pragma once

#include <glib.h>

typedef enum {
  NAME_OTHER,     /* A selector, a symbol, or a variable in lower case. */
  NAME_CAPITAL,   /* A variable with a capital: a class, a global or a class variable. */
  NAME_LOOKED_UP, /* The symbol or string in "Smalltalk at: #Name" and the like. */
} NameUse;

/* Answers what is to stand in the name's place, or NULL to leave it. */
typedef const char *(*NameFunc) (const char *name, NameUse use, gpointer data);

/* Tells of each name outside comments and strings, and answers the source as it then reads. */
char *names_replace (const char *source, NameFunc func, gpointer data);
