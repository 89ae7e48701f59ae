#include "view/drafts.h"

#include "base/util.h"
#include "loam-records.h"
#include "view/view-host.h"

typedef struct {
  gint64 card;
  GtkWidget *widget; /* Weak: the part that shows it, or last did. */
  guint place;       /* See place_of(). */
  char *label;
  char *text;
  LoamViewEvent *edit; /* NULL unless it is an edit in place. */
} Draft;

struct LoamCardDrafts {
  GPtrArray *all; /* Of Draft, in the order in which they were begun. */
  LoamCardDraftFunc func;
  gpointer data;
  GSList *opened; /* Of Attachment. */
};

typedef struct {
  LoamCardDrafts *drafts;
  gint64 card;
  GtkWidget *host;
} Attachment;

#define ATTACHMENT "loam-drafts"

static void
draft_free (gpointer data)
{
  Draft *draft = data;

  g_clear_weak_pointer (&draft->widget);
  g_free (draft->label);
  g_free (draft->text);
  g_clear_pointer (&draft->edit, loam_view_event_unref);
  g_free (draft);
}

static const Attachment *
attachment_of (GtkWidget *widget)
{
  GtkWidget *host = gtk_widget_get_ancestor (widget, LOAM_TYPE_VIEW_HOST);

  return host ? g_object_get_data (G_OBJECT (host), ATTACHMENT) : NULL;
}

/* ---- Knowing a control again ---- */

static guint
mix (guint hash, const char *text)
{
  return hash * 31 + (text ? g_str_hash (text) : 0);
}

static guint
mix_words (guint hash, const LoamView *node)
{
  hash = mix (mix (hash, node->label), node->text);
  for (guint i = 0; i < node->n_children; i++)
    hash = mix_words (hash, node->children[i]);
  return hash;
}

/* A hash of the control's kind and label and of what it is in. Controls in the rows of a list
 * differ only by the words beside them. */
static guint
place_of (const LoamPart *part)
{
  guint hash = part->node->kind;

  for (GtkWidget *each = part->widget; each; each = gtk_widget_get_parent (each)) {
    const LoamView *node = loam_part_of (each) ? loam_part_of (each)->node : NULL;

    if (node && (node->label || node->id))
      hash = mix (mix (hash, node->label), node->id);
    if (node && !node->id && (node->kind == LOAM_VIEW_ITEM || node->kind == LOAM_VIEW_ROW))
      hash = mix_words (hash, node);
  }
  return hash;
}

static void
find_controls (GtkWidget *widget, guint place, GPtrArray *found)
{
  LoamPart *part = loam_part_of (widget);

  if (part && part->klass->restore && place_of (part) == place && !loam_part_has_draft (part))
    g_ptr_array_add (found, part);
  LOAM_FOR_EACH_CHILD (child, widget) {
    find_controls (child, place, found);
  }
}

/* If several controls match, keep the draft, since text in the wrong one could be submitted. */
static gboolean
give_back (Draft *draft, GtkWidget *host)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  g_autofree char *text = g_strdup (draft->text);
  LoamPart *part;

  find_controls (host, draft->place, found);
  if (found->len != 1)
    return FALSE;

  part = found->pdata[0];
  g_set_weak_pointer (&draft->widget, part->widget);
  part->quiet = TRUE;
  part->klass->restore (part, text);
  part->quiet = FALSE;
  loam_part_set_draft (part, text, NULL);
  return TRUE;
}

/* ---- Handing over ---- */

static void
hand_over_edit (LoamCardDrafts *drafts, const Draft *draft)
{
  g_autoptr (LoamViewEvent) event =
      loam_view_event_new (draft->edit->root, draft->edit->node, LOAM_INPUT_ACTIVATE,
                           loam_records_is_command (draft->edit)
                               ? loam_records_command_with_text (draft->edit->value, draft->text)
                               : g_variant_new_string (draft->text));

  drafts->func (draft->card, draft->text, event, drafts->data);
}

/* Hands over, and removes, the drafts of that card that are not edits. */
static void
hand_over_fields (LoamCardDrafts *drafts, gint64 card)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < drafts->all->len;) {
    const Draft *draft = drafts->all->pdata[i];

    if (draft->card != card || draft->edit) {
      i++;
      continue;
    }
    g_string_append_printf (text, "%s%s%s%s", text->len > 0 ? "\n\n" : "", draft->label,
                            *draft->label ? ": " : "", draft->text);
    g_ptr_array_remove_index (drafts->all, i);
  }
  drafts->func (card, text->str, NULL, drafts->data);
}

void
loam_card_drafts_hand_over (LoamCardDrafts *drafts)
{
  while (drafts->all->len > 0) {
    const Draft *first = drafts->all->pdata[0];

    if (first->edit) {
      hand_over_edit (drafts, first);
      g_ptr_array_remove_index (drafts->all, 0);
    } else {
      hand_over_fields (drafts, first->card);
    }
  }
}

/* An edit that loses its editor is finished, as if the user had left it. */
void
loam_card_drafts_follow (GtkWidget *widget)
{
  const Attachment *attachment = attachment_of (widget);
  GPtrArray *all = attachment ? attachment->drafts->all : NULL;

  for (guint i = all ? all->len : 0; i-- > 0;) {
    Draft *draft = all->pdata[i];

    if (draft->card != attachment->card)
      continue;
    if (draft->widget && gtk_widget_is_ancestor (draft->widget, attachment->host)) {
      draft->place = place_of (loam_part_of (draft->widget));
    } else if (draft->widget && attachment_of (draft->widget)) {
      continue; /* It is in the card's other host. */
    } else if (draft->edit) {
      hand_over_edit (attachment->drafts, draft);
      g_ptr_array_remove_index (all, i);
    } else {
      give_back (draft, attachment->host);
    }
  }
}

/* ---- A card that has been opened ---- */

void
loam_card_drafts_open (GtkWidget *host)
{
  const Attachment *attachment = attachment_of (host);

  attachment->drafts->opened = g_slist_prepend (attachment->drafts->opened, (gpointer) attachment);
}

void
loam_card_drafts_close (GtkWidget *host, gboolean finishes_edits)
{
  const Attachment *attachment = attachment_of (host);
  GPtrArray *all = attachment->drafts->all;

  for (guint i = all->len; finishes_edits && i-- > 0;) {
    const Draft *draft = all->pdata[i];

    if (draft->edit && draft->widget && gtk_widget_is_ancestor (draft->widget, host)) {
      hand_over_edit (attachment->drafts, draft);
      g_ptr_array_remove_index (all, i);
    }
  }
  g_object_set_data (G_OBJECT (host), ATTACHMENT, NULL);
}

GtkWidget *
loam_card_drafts_get_opened (GtkWidget *host)
{
  const Attachment *attachment = attachment_of (host);

  for (GSList *link = attachment ? attachment->drafts->opened : NULL; link; link = link->next)
    if (((Attachment *) link->data)->card == attachment->card)
      return ((Attachment *) link->data)->host;
  return NULL;
}

static void
empty_control (LoamPart *part)
{
  if (part->klass->sync)
    loam_part_sync (part);
  else
    loam_part_set_value (part, g_variant_new_string (""));
}

void
loam_card_drafts_take (GtkWidget *host)
{
  const Attachment *attachment = attachment_of (host);
  GPtrArray *all = attachment->drafts->all;

  for (guint i = all->len; i-- > 0;) {
    Draft *draft = all->pdata[i];
    GtkWidget *old = draft->widget;

    if (draft->card != attachment->card || draft->edit
        || (old && gtk_widget_is_ancestor (old, host)))
      continue;
    if (give_back (draft, host) && old)
      empty_control (loam_part_of (old));
  }
}

/* ---- Typing ---- */

static gboolean
is_shown_by (gconstpointer draft, gconstpointer widget)
{
  return ((const Draft *) draft)->widget == widget;
}

void
loam_part_set_draft (LoamPart *part, const char *text, LoamViewEvent *edit)
{
  const Attachment *attachment = attachment_of (part->widget);
  GPtrArray *all = attachment ? attachment->drafts->all : NULL;
  Draft *draft = NULL;
  guint index;

  if (all && g_ptr_array_find_with_equal_func (all, part->widget, is_shown_by, &index))
    draft = all->pdata[index];
  if (!all || !text || (!*text && !edit)) {
    if (draft)
      g_ptr_array_remove_index (all, index);
    return;
  }

  if (!draft) {
    draft = g_new0 (Draft, 1);
    draft->card = attachment->card;
    draft->edit = edit ? loam_view_event_ref (edit) : NULL;
    g_set_weak_pointer (&draft->widget, part->widget);
    g_ptr_array_add (all, draft);
  }
  draft->place = place_of (part);
  loam_set_string (&draft->label, loam_part_label (part));
  loam_set_string (&draft->text, text);
}

gboolean
loam_part_has_draft (const LoamPart *part)
{
  const Attachment *attachment = attachment_of (part->widget);

  for (guint i = 0; attachment && i < attachment->drafts->all->len; i++) {
    GtkWidget *widget = ((Draft *) attachment->drafts->all->pdata[i])->widget;

    if (widget && (widget == part->widget || gtk_widget_is_ancestor (widget, part->widget)))
      return TRUE;
  }
  return FALSE;
}

/* ---- Life ---- */

LoamCardDrafts *
loam_card_drafts_new (LoamCardDraftFunc func, gpointer data)
{
  LoamCardDrafts drafts = { g_ptr_array_new_with_free_func (draft_free), func, data };

  return g_rc_box_dup (sizeof drafts, &drafts);
}

static void
clear_drafts (gpointer drafts)
{
  g_ptr_array_unref (((LoamCardDrafts *) drafts)->all);
}

void
loam_card_drafts_free (LoamCardDrafts *drafts)
{
  g_ptr_array_set_size (drafts->all, 0);
  g_rc_box_release_full (drafts, clear_drafts);
}

static void
attachment_free (gpointer attachment)
{
  LoamCardDrafts *drafts = ((Attachment *) attachment)->drafts;

  drafts->opened = g_slist_remove (drafts->opened, attachment);
  g_rc_box_release_full (drafts, clear_drafts);
  g_free (attachment);
}

void
loam_card_drafts_attach (LoamCardDrafts *drafts, GtkWidget *host, gint64 card)
{
  Attachment attachment = { g_rc_box_acquire (drafts), card, host };

  g_object_set_data_full (G_OBJECT (host), ATTACHMENT, g_memdup2 (&attachment, sizeof attachment),
                          attachment_free);
  loam_card_drafts_follow (host);
}
