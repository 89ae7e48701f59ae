/* A scratch world with one card, whose renderOn: each test writes. */
#pragma once

#include "view/views.h"

typedef struct {
  LoamWorld *world;
  LoamViews *views;
  gint64 card;
} Fixture;

void fixture_set_up (Fixture *fixture, gconstpointer data);
void fixture_tear_down (Fixture *fixture, gconstpointer data);

/* Gives the card, which is the global Card and has the slots a and b, this as its renderOn: ui. */
void fixture_show (Fixture *fixture, const char *body);
/* Evaluates code that must not fail, with self as the card, and answers the result's printString.
 */
char *fixture_evaluate (Fixture *fixture, const char *code);
void fixture_do (Fixture *fixture, const char *code);
void fixture_finish_jobs (Fixture *fixture);

#define assert_value(fixture, code, expected)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *printed = fixture_evaluate (fixture, code);                                   \
    g_assert_cmpstr (printed, ==, expected);                                                       \
  }                                                                                                \
  G_STMT_END

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!strstr (text, part))                                                                      \
      g_assert_cmpstr (text, ==, part);                                                            \
  }                                                                                                \
  G_STMT_END
