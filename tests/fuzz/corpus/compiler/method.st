at: index put: value
	<note: 'a' on: #(1 2)>
	| old |
	<later>
	old := slot.
	slot := Shared := [ :x | index + x + self hash ] value: value.
	^ super printString , old printString; size; yourself
