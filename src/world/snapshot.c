#include "loam-card.h"

const char *
loam_card_kind_name (LoamCardKind kind)
{
  static const char *const names[] = {
    [LOAM_CARD_WIDGET] = "widget",
    [LOAM_CARD_FACT] = "fact",
    [LOAM_CARD_NOTE] = "note",
    [LOAM_CARD_TOOL] = "tool",
    [LOAM_CARD_AUTOMATION] = "automation",
    [LOAM_CARD_MESSAGE] = "message",
    [LOAM_CARD_FILE] = "file",
    [LOAM_CARD_GROUP] = "group",
  };

  return names[kind];
}

static void
card_clear (gpointer data)
{
  LoamCard *card = data;

  g_free (card->title);
  g_free (card->description);
  g_free (card->error);
  g_clear_pointer (&card->waiting, g_ptr_array_unref);
  g_clear_pointer (&card->view, loam_view_unref);
}

LoamCard *
loam_card_copy (const LoamCard *card)
{
  LoamCard *copy = g_atomic_rc_box_new (LoamCard);

  *copy = *card;
  copy->title = g_strdup (card->title);
  copy->description = g_strdup (card->description);
  copy->error = g_strdup (card->error);
  if (copy->waiting)
    g_ptr_array_ref (copy->waiting);
  if (copy->view)
    loam_view_ref (copy->view);
  return copy;
}

LoamCard *
loam_card_ref (LoamCard *card)
{
  return g_atomic_rc_box_acquire (card);
}

void
loam_card_unref (LoamCard *card)
{
  g_atomic_rc_box_release_full (card, card_clear);
}
