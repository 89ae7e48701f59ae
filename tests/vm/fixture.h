/* A VM for one test, and short ways to run code in it. */
#pragma once

#include "st.h"

typedef struct {
  StVm *vm;
  GString *transcript;
  guint64 last_id;
} Fixture;

typedef void (*FixtureFunc) (Fixture *self, gconstpointer data);

/* Adds the test twice: as it is, and with a collection after every allocation. */
void fixture_add (const char *path, FixtureFunc test);
/* Once, with a heap of 64 MB. */
void fixture_add_limited (const char *path, FixtureFunc test);

/* The ended process, or the one that waits. Every other process that can run has run too. */
StProcess *fixture_run (Fixture *self, const char *code, gint64 time_limit);
StValue fixture_evaluate (Fixture *self, const char *code);
char *fixture_print (Fixture *self, const char *code);
void fixture_load (Fixture *self, const char *tonel);

/* Gives an id to everything that the world's globals reach, and clears the write log. */
void fixture_commit (Fixture *self);

#define assert_prints(self, code, expected)                                                        \
  do {                                                                                             \
    g_autofree char *printed = fixture_print (self, code);                                         \
    g_assert_cmpstr (printed, ==, expected);                                                       \
  } while (0)
