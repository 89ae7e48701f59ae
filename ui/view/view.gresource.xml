<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/loam/view">
    <file>agenda.ui</file>
    <file>agenda-list.ui</file>
    <file>agenda-row.ui</file>
    <file>empty.ui</file>
    <file>failure-box.ui</file>
    <file>file-field.ui</file>
    <file>form.ui</file>
    <file>map.ui</file>
    <file>pdf-view.ui</file>
    <file>table-filter.ui</file>
    <file>records.ui</file>
    <file>records-new-row.ui</file>
    <file>records-popups.ui</file>
    <file>view.css</file>
    <file>view-hc.css</file>
  </gresource>
</gresources>
