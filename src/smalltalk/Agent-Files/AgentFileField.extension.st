Extension { #name : 'AgentFileField' }

{ #category : '*Agent-Files' }
AgentFileField >> example [
	"A trial enters a picture of one grey pixel, or a small table."

	^ kind == #image
		ifTrue: [
			AgentFile basicNew privateName: 'sample.png' format: #image bytes:
				'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==' base64Decoded ]
		ifFalse: [
			AgentFile basicNew privateName: 'sample.csv' format: #csv bytes:
				(String lf join: #('Name,Date,Amount' 'Tea,2026-03-31,12' 'Rice,2026-04-01,3.5')) utf8Encoded ]
]
