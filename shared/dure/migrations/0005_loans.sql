-- Each lender's newest disclosure of its mortgage and jeonse loans.
CREATE TABLE loan_products (
    loan_type text NOT NULL CHECK (loan_type IN ('주택담보대출', '전세자금대출')),
    company_code text NOT NULL,
    product_code text NOT NULL,
    -- The month of disclosure, as YYYY-MM.
    month text NOT NULL,
    company text NOT NULL,
    name text NOT NULL,
    -- Null if the limit is disclosed only as a share of the home's value or of the deposit.
    limit_won bigint,
    -- The lowest and highest early repayment fee, in percent. Null if the disclosure gives no figure.
    early_fee jsonb,
    -- One entry for each way to borrow, with its rates.
    offers jsonb NOT NULL,
    PRIMARY KEY (loan_type, company_code, product_code)
);
