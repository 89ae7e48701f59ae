run
	slot ifNil: [ slot := Undeclared := 1 ].
	#(1 2 3) do: [ :each | [ each = slot ifFalse: [ ^ { each. slot. Shared } ] ] value ].
	^ unknown
