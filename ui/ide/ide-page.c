#include "ide/ide-page.h"

typedef struct {
  LoamSession *session;
  gboolean is_stale;
} LoamIdePagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LoamIdePage, loam_ide_page, ADW_TYPE_BIN)

LoamSession *
loam_ide_page_get_session (gpointer widget)
{
  LoamIdePage *page = LOAM_IDE_PAGE (gtk_widget_get_ancestor (widget, LOAM_TYPE_IDE_PAGE));
  LoamIdePagePrivate *priv = page ? loam_ide_page_get_instance_private (page) : NULL;

  return priv ? priv->session : NULL;
}

void
loam_ide_page_open (LoamIdePage *self, LoamSession *session)
{
  LoamIdePagePrivate *priv = loam_ide_page_get_instance_private (self);

  priv->session = session;
  if (LOAM_IDE_PAGE_GET_CLASS (self)->opened)
    LOAM_IDE_PAGE_GET_CLASS (self)->opened (self);
}

void
loam_ide_page_note_change (LoamIdePage *self)
{
  LoamIdePagePrivate *priv = loam_ide_page_get_instance_private (self);

  priv->is_stale = !gtk_widget_get_mapped (GTK_WIDGET (self));
  if (!priv->is_stale && priv->session && LOAM_IDE_PAGE_GET_CLASS (self)->world_changed)
    LOAM_IDE_PAGE_GET_CLASS (self)->world_changed (self);
}

void
loam_ide_page_close (LoamIdePage *self)
{
  LoamIdePagePrivate *priv = loam_ide_page_get_instance_private (self);

  if (LOAM_IDE_PAGE_GET_CLASS (self)->closing)
    LOAM_IDE_PAGE_GET_CLASS (self)->closing (self);
  priv->session = NULL;
}

static void
loam_ide_page_map (GtkWidget *widget)
{
  LoamIdePagePrivate *priv = loam_ide_page_get_instance_private (LOAM_IDE_PAGE (widget));

  GTK_WIDGET_CLASS (loam_ide_page_parent_class)->map (widget);
  if (priv->is_stale)
    loam_ide_page_note_change (LOAM_IDE_PAGE (widget));
}

static void
loam_ide_page_class_init (LoamIdePageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = loam_ide_page_map;
}

static void
loam_ide_page_init (LoamIdePage *self)
{
}
