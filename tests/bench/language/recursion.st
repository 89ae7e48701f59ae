"Plain calls and integers: counting the ways to pay an amount."
Class { #name : 'Bench', #superclass : 'Object' }

Bench class >> ways: amount coins: coins from: index [
	amount = 0 ifTrue: [ ^ 1 ].
	(amount < 0 or: [ index > coins size ]) ifTrue: [ ^ 0 ].
	^ (self ways: amount - (coins at: index) coins: coins from: index)
	  + (self ways: amount coins: coins from: index + 1)
]

Bench class >> run: size [ ^ self ways: size coins: #( 50 20 10 5 2 1 ) from: 1 ]
