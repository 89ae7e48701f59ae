Leaf >> count [ ^ count + size ]
Class { #name : 'Leaf', #superclass : 'Stem', #instVars : #(count) }
Class { #name : 'Stem', #superclass : 'Existing', #instVars : [ 'size' ] }
Class { #name : 'Existing', #superclass : 'OrderedCollection', #instVars : [ 'added', 'slot' ] }
Existing >> + other [ ^ added ]
