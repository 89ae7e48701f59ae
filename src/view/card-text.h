/* All the text of a card, for searching: also the rows that are out of sight, and the whole of a
 * file. It is read in trials, so reading starts no loads and changes nothing. */
#pragma once

#include "view/views.h"

/* A card's text has a section for each list and table, with a line for each row and a tab between
 * cells, and one for the text of a file. The rest comes before them all. */
typedef struct {
  gboolean is_document;
  guint first_line;
} LoamTextSection;

/* These enclose the form that a number, a date or a phrase has in the user's locale. */
#define LOAM_LOCAL_START '\002'
#define LOAM_LOCAL_END '\003'

typedef struct {
  char *text;
  LoamTextSection *sections;
  guint n_sections;
  gboolean is_partial;  /* Its render failed, or some rows were too many or too slow to read. */
  gboolean is_fleeting; /* Reading again may give more: it ticks, or the user stopped its code. */
} LoamCardText;

void loam_card_text_clear (LoamCardText *text);

/* A long table takes a while, so it is read in steps, between which the world may go on. */
typedef struct LoamCardReader LoamCardReader;

LoamCardReader *loam_card_reader_new (LoamWorld *world, gint64 card);
void loam_card_reader_free (LoamCardReader *reader);
/* Takes one step. After the last it fills in the text, and answers TRUE. */
gboolean loam_card_reader_step (LoamCardReader *reader, LoamCardText *text);

/* What a card that shows only part of its text should show from now on. */
typedef struct {
  int list;            /* From 0, or -1. */
  guint row, column;   /* In that list, from 0. */
  const char *passage; /* Of its document, or NULL for the start. */
  guint line;          /* Where the passage starts, from 0. */
} LoamSought;

/* Renders the card with that in view, and changes the list and row to where they are shown.
 * Answers a reference to its tree. */
LoamView *loam_views_seek (LoamViews *views, gint64 card, LoamSought *sought);
